import { absorb } from '../hitting-sets/absorb.ts';
import type { GuardedRows } from './guarded-rows.ts';

/** The number of pairs that {@link edgesOfAllPairs} looks at. */
export function pairCount(guarded: GuardedRows): number {
  const { bounds } = guarded.mixedBlocks();
  let count = 0;
  for (let block = 0; block < bounds.length; block += 2) {
    const size = bounds[block + 1] - bounds[block];
    count += (size * (size - 1)) / 2;
  }
  return count;
}

/** The complete family: an edge for each pair of rows with different labels that the coarsest combination confuses. */
export function edgesOfAllPairs(guarded: GuardedRows): Int32Array {
  const { columns, labels } = guarded;
  const { words } = guarded.chains;
  const { rows, bounds } = guarded.mixedBlocks();
  const edges = new Int32Array(pairCount(guarded) * words);
  const others = new Int32Array(rows.length);
  let size = 0;
  for (let block = 0; block < bounds.length; block += 2) {
    for (let first = bounds[block]; first < bounds[block + 1]; first++) {
      const row = rows[first];
      let count = 0;
      for (let at = first + 1; at < bounds[block + 1]; at++)
        if (labels[rows[at]] !== labels[row]) others[count++] = rows[at];
      for (let vertex = 0; vertex < columns.length; vertex++) {
        const codes = columns[vertex];
        const code = codes[row];
        for (let index = 0, at = size + (vertex >> 5); index < count; index++, at += words) {
          edges[at] |= Number(codes[others[index]] !== code) << vertex;
        }
      }
      size += count * words;
    }
  }
  return absorb(edges.subarray(0, size), words);
}
