import { seededRandom } from '@triway/core';

/** Each cell's shard. Dealt in order, the cells of one method would often all go to one machine. */
export function dealCells(cells: number, shards: number): Int32Array {
  return seededRandom(0, 'shards')
    .sample(cells, cells)
    .map((turn) => (turn % shards) + 1);
}
