import type { ScaleCombination } from './table.ts';

/** Every combination up to the coarsest, lazily and in lexicographic order. */
export function* allCombinations(coarsest: ScaleCombination): Generator<number[]> {
  const next = coarsest.map(() => 1);
  for (;;) {
    yield [...next];
    let index = next.length - 1;
    while (index >= 0 && next[index] === coarsest[index]) next[index--] = 1;
    if (index < 0) return;
    next[index]++;
  }
}

/** The combinations that are one level coarser in one attribute. */
export function coarserNeighbors(combination: ScaleCombination, coarsest: ScaleCombination): number[][] {
  return combination.flatMap((level, index) => (level < coarsest[index] ? [combination.with(index, level + 1)] : []));
}

/** `(3,3,2)`, as the paper writes it. */
export function formatCombination(combination: ScaleCombination): string {
  return `(${combination.join(',')})`;
}
