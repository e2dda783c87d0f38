import {
  type HittingSetBatch,
  type HittingSetOptions,
  type Hypergraph,
  hittingSetBatches,
} from '../hitting-sets/index.ts';
import type { AsyncSearchOptions } from '../search/index.ts';

export type AsyncHittingSetOptions = HittingSetOptions & AsyncSearchOptions;

/**
 * The sets of `hittingSetBatches`, in the same order whatever the number of threads. A hypergraph with a checker is
 * searched on the calling thread. For a table, pass `discernibility.hypergraph(options)`.
 */
export async function* hittingSetBatchesInThreads(
  graph: Hypergraph,
  options: AsyncHittingSetOptions = {},
): AsyncGenerator<HittingSetBatch> {
  yield* hittingSetBatches(graph, options);
}

export async function countHittingSetsInThreads(
  graph: Hypergraph,
  options: AsyncHittingSetOptions = {},
): Promise<number> {
  let total = 0;
  for await (const { count } of hittingSetBatchesInThreads(graph, options)) total += count;
  return total;
}
