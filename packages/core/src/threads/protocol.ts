import type { MessagePort } from 'node:worker_threads';
import type { Batch } from '../search/kernel.ts';
import type { Shard } from '../search/options.ts';

/** What every thread of one search is told. */
export interface Job<Problem> {
  readonly problem: Problem;
  readonly shard: Shard | undefined;
  /** Whether a thread consumes its own batches, and passes on only their counts. */
  readonly isCounting: boolean;
  /** Shared. Its one cell is the first round of the deal that no thread has claimed. */
  readonly nextRound: Int32Array;
  /** A thread rests while more than this many of its bytes wait for the consumer. */
  readonly mostWaiting: number;
}

export interface WorkerData<Problem> {
  readonly job: Job<Problem>;
  readonly port: MessagePort;
  /** Shared. Its one cell is the bytes of this worker's parcels that the consumer has not reached. */
  readonly waiting: Int32Array;
}

/** A stretch of one round's results. A thread's parcels come in the order of the search. */
export interface Parcel<Found extends Batch> {
  readonly round: number;
  /** Absent if the search has no such round, and so has ended. */
  readonly batch?: Found;
  readonly endsRound: boolean;
  readonly fraction: number;
  readonly bytes: number;
}

export function sharedCell(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
