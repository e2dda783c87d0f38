import { extname } from 'node:path';
import { MessageChannel, receiveMessageOnPort, type Worker } from 'node:worker_threads';
import type { Batch, Search } from '../search/kernel.ts';
import { parcelsOf } from './parcels.ts';
import { type Job, type Parcel, sharedCell, type WorkerData } from './protocol.ts';
import { startWorker } from './start-worker.ts';

/** The queue of one thread's parcels. */
export interface Lane {
  /** Removes the first parcel, if it has arrived and belongs to the round. */
  take(round: number): Parcel<Batch> | undefined;
}

/** The calling thread's lane. It fills only when told to work. */
export class OwnLane<Problem, Found extends Batch> implements Lane {
  private readonly parcels: Generator<Parcel<Batch>>;
  private readonly queue: Parcel<Batch>[] = [];
  private room: number;

  constructor(search: Search<Problem, Found>, job: Job<Problem>) {
    this.parcels = parcelsOf(search, job);
    this.room = job.mostWaiting;
  }

  /** Does a slice of work. False if the queue is full or no work is left. */
  work(): boolean {
    const parcel: Parcel<Batch> | undefined = this.room < 0 ? undefined : this.parcels.next().value;
    if (parcel === undefined) return false;
    this.queue.push(parcel);
    this.room -= parcel.bytes;
    return true;
  }

  take(round: number): Parcel<Batch> | undefined {
    if (this.queue[0]?.round !== round) return undefined;
    this.room += this.queue[0].bytes;
    return this.queue.shift();
  }
}

/** A worker thread and its lane. Neither keeps the process alive. */
export class WorkerLane<Problem> implements Lane {
  private readonly channel = new MessageChannel();
  private readonly waiting = sharedCell();
  private readonly worker: Worker;
  private first: Parcel<Batch> | undefined;
  private failure: unknown;

  constructor(module: URL, job: Job<Problem>) {
    const workerData: WorkerData<Problem> = { job, port: this.channel.port2, waiting: this.waiting };
    // The caller's flags are not inherited, since some, such as --input-type, stop a worker from starting.
    this.worker = startWorker(module, { workerData, transferList: [workerData.port], execArgv: [] });
    this.worker.on('error', (error: unknown): void => {
      this.failure = error;
    });
    this.worker.unref();
  }

  take(round: number): Parcel<Batch> | undefined {
    if (this.failure !== undefined) throw this.failure;
    this.first ??= receiveMessageOnPort(this.channel.port1)?.message;
    const parcel = this.first;
    if (parcel?.round !== round) return undefined;
    this.first = undefined;
    Atomics.sub(this.waiting, 0, parcel.bytes);
    Atomics.notify(this.waiting, 0);
    return parcel;
  }

  close(): void {
    this.channel.port1.close();
    void this.worker.terminate();
  }
}

/** The module of that name in this folder, which is TypeScript in the workspace and JavaScript once built. */
export function workerModule(name: string): URL {
  return new URL(`${name}${extname(import.meta.url)}`, import.meta.url);
}
