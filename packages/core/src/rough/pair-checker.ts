import type { Checker } from '../hitting-sets/index.ts';
import type { GuardedRows } from './guarded-rows.ts';
import type { MixedBlocks } from './mixed-blocks.ts';

const PAIRS_SAMPLED = 256;
const EDGES_RETURNED = 16;

/**
 * Checks a set of vertices by partition, and answers with the hardest of some pairs that it confuses. The partitions
 * of the prefix that it shares with the last set are kept, and by then few rows are left in mixed blocks.
 */
export function pairChecker(guarded: GuardedRows): Checker {
  const blocks = guarded.mixedBlocks();
  let applied: readonly number[] = [];
  return (members: readonly number[]): number[][] => {
    let shared = 0;
    while (shared < members.length && applied[shared] === members[shared]) shared++;
    blocks.backTo(shared);
    for (let depth = shared; depth < members.length; depth++) blocks.refine(guarded.columns[members[depth]]);
    applied = [...members];

    const edges = samplePairs(blocks, guarded).map(([row, other]) => guarded.edgeOf(row, other));
    return edges.sort((left, right) => left.length - right.length).slice(0, EDGES_RETURNED);
  };
}

/** Neighbours with different labels, from all over the mixed blocks. Earlier splits have left neighbours alike. */
function samplePairs({ rows, bounds }: MixedBlocks, { labels }: GuardedRows): [number, number][] {
  const pairs: [number, number][] = [];
  const blockCount = bounds.length / 2;
  const perBlock = Math.ceil(PAIRS_SAMPLED / blockCount);
  for (let block = 0; block < blockCount; block += Math.ceil(blockCount / PAIRS_SAMPLED)) {
    const enough = pairs.length + perBlock;
    for (let at = bounds[2 * block] + 1; at < bounds[2 * block + 1] && pairs.length < enough; at++) {
      if (labels[rows[at - 1]] !== labels[rows[at]]) pairs.push([rows[at - 1], rows[at]]);
    }
  }
  return pairs;
}
