import { seededRandom, UsageError } from '@triway/core';

/** The part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function checkShard({ index, count }: Shard): void {
  if (Number.isInteger(index) && Number.isInteger(count) && index >= 1 && index <= count) return;
  throw new UsageError(`the shard is ${index}/${count}, expected i/n with i from 1 to n`);
}

/** Each cell's shard. Dealt in order, the cells of one method would often all go to one machine. */
export function dealCells(cells: number, shards: number): Int32Array {
  return seededRandom(0, 'shards')
    .sample(cells, cells)
    .map((turn) => (turn % shards) + 1);
}
