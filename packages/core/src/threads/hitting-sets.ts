import { type HittingSetOptions, problemOf } from '../hitting-sets/all.ts';
import type { HittingSetBatch, Hypergraph } from '../hitting-sets/index.ts';
import { type HittingSetProblem, hittingSetSearch } from '../hitting-sets/kernel.ts';
import { type AsyncSearchOptions, checkSearchOptions } from '../search/index.ts';
import { workerModule } from './lanes.ts';
import { countInThreads, searchInThreads, type ThreadedSearch } from './pool.ts';

export type AsyncHittingSetOptions = HittingSetOptions & AsyncSearchOptions;

const threadedSearch: ThreadedSearch<HittingSetProblem, HittingSetBatch> = {
  ...hittingSetSearch,
  worker: workerModule('hitting-sets-worker'),
};

/**
 * The sets of `hittingSetBatches`, in the same order, though perhaps in other batches. A hypergraph with a checker is
 * searched on the calling thread, which still heeds the signal. For a table, pass `discernibility.hypergraph(options)`.
 */
export function hittingSetBatchesInThreads(
  graph: Hypergraph,
  options: AsyncHittingSetOptions = {},
): AsyncGenerator<HittingSetBatch> {
  return searchInThreads(threadedSearch, problemOf(graph, options), optionsFor(graph, options));
}

/** The number of minimal hitting sets, found by several threads. */
export async function countHittingSetsInThreads(
  graph: Hypergraph,
  options: AsyncHittingSetOptions = {},
): Promise<number> {
  return countInThreads(threadedSearch, problemOf(graph, options), optionsFor(graph, options));
}

function optionsFor({ createChecker }: Hypergraph, options: AsyncSearchOptions): AsyncSearchOptions {
  checkSearchOptions(options);
  return createChecker ? { ...options, threads: 1 } : options;
}
