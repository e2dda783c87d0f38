import { type ClosedSetBatch, type ClosedSetProblem, closedSets } from '../closed-sets/index.ts';
import type { AsyncSearchOptions } from '../search/index.ts';

export async function* closedSetsInThreads(
  problem: ClosedSetProblem,
  options: AsyncSearchOptions = {},
): AsyncGenerator<ClosedSetBatch> {
  yield* closedSets(problem, options);
}

export async function countClosedSetsInThreads(
  problem: ClosedSetProblem,
  options: AsyncSearchOptions = {},
): Promise<number> {
  let total = 0;
  for await (const { count } of closedSetsInThreads(problem, options)) total += count;
  return total;
}
