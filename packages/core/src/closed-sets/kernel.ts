import type { Kernel } from '../search/kernel.ts';
import { type BitSet, bitSetOf, bitSets, fullBitSet, hasBit, membersOf, wordsFor } from '../sets/index.ts';
import type { ClosedSetBatch, ClosedSetProblem } from './problem.ts';

/** Close-by-One, as a single task. */
export function startKernel({ rowCount, columns, minSupport = 0 }: ClosedSetProblem): Kernel<ClosedSetBatch> {
  const all = columns.map((_, column) => column);
  const intentOf = (extent: BitSet): number[] =>
    all.filter((column) => extent.every((word, index) => (word & ~columns[column][index]) === 0));
  const stack = rowCount >= minSupport ? [{ extent: fullBitSet(rowCount), next: 0 }] : [];
  let intents: number[] = [];
  let supports: number[] = [];
  return {
    begin: (task: number): boolean => task === 0,
    advance(): boolean {
      for (let node = stack.pop(); node; node = stack.pop()) {
        const intent = bitSetOf(columns.length, intentOf(node.extent));
        intents.push(...intent);
        supports.push(membersOf(node.extent).length);
        for (let column = node.next; column < columns.length; column++) {
          if (hasBit(intent, column)) continue;
          const extent = bitSets.meet(node.extent, columns[column]);
          if (minSupport > 0 && membersOf(extent).length < minSupport) continue;
          if (intentOf(extent).every((other) => other >= column || hasBit(intent, other))) {
            stack.push({ extent, next: column + 1 });
          }
        }
        if (supports.length >= 1024) return false;
      }
      return true;
    },
    take(): ClosedSetBatch {
      const batch = {
        count: supports.length,
        words: wordsFor(columns.length),
        intents: Int32Array.from(intents),
        supports: Int32Array.from(supports),
      };
      intents = [];
      supports = [];
      return batch;
    },
    fraction: (): number => 0,
  };
}
