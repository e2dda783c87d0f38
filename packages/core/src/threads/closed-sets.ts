import { closedSetSearch } from '../closed-sets/closed-sets.ts';
import { type ClosedSetBatch, type ClosedSetProblem, checkClosedSetProblem } from '../closed-sets/problem.ts';
import type { AsyncSearchOptions } from '../search/index.ts';
import { workerModule } from './lanes.ts';
import { countInThreads, searchInThreads, type ThreadedSearch } from './pool.ts';

const threadedSearch: ThreadedSearch<ClosedSetProblem, ClosedSetBatch> = {
  ...closedSetSearch,
  worker: workerModule('closed-sets-worker'),
};

/**
 * The sets of `closedSets`, in the same order, though perhaps in other batches. Workers start once the search has
 * proved long enough to pay for them, and rest while the consumer lags.
 */
export function closedSetsInThreads(
  problem: ClosedSetProblem,
  options: AsyncSearchOptions = {},
): AsyncGenerator<ClosedSetBatch> {
  return searchInThreads(threadedSearch, sendable(problem), options);
}

/** The number of closed sets, found by several threads. */
export async function countClosedSetsInThreads(
  problem: ClosedSetProblem,
  options: AsyncSearchOptions = {},
): Promise<number> {
  return countInThreads(threadedSearch, sendable(problem), options);
}

/** The problem, checked, without whatever else its object holds: a worker gets a copy. */
function sendable(problem: ClosedSetProblem): ClosedSetProblem {
  checkClosedSetProblem(problem);
  const { rowCount, columns, minSupport } = problem;
  return { rowCount, columns, minSupport };
}
