import type { SearchOptions } from '../search/index.ts';
import { runSearch } from '../search/run.ts';
import { hittingSetsIn } from './batch.ts';
import type { Hypergraph } from './hypergraph.ts';
import { HittingSetKernel, hittingSetSearch } from './kernel.ts';
import { oneHittingSet } from './one.ts';

export type SmallestOptions = Pick<SearchOptions, 'onProgress' | 'timeLimit'>;

/**
 * A minimal hitting set with the fewest vertices, or undefined if there is none.
 *
 * The problem is NP-hard. This is branch and bound: each set found lowers the size bound of the running search.
 *
 * @throws TimeLimitError
 */
export function smallestHittingSet(graph: Hypergraph, options: SmallestOptions = {}): number[] | undefined {
  let smallest = oneHittingSet(graph);
  if (smallest === undefined || smallest.length === 0) return smallest;
  const kernel = new HittingSetKernel({ graph, maxSize: smallest.length - 1 });
  const { onProgress, timeLimit } = options;
  for (const batch of runSearch({ ...hittingSetSearch, start: () => kernel }, undefined, { onProgress, timeLimit })) {
    for (const set of hittingSetsIn(batch)) if (set.length < smallest.length) smallest = set;
    kernel.tree.maxSize = smallest.length - 1;
  }
  return smallest;
}
