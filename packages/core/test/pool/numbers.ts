import { threadId } from 'node:worker_threads';

/**
 * A search whose task t finds t × 3, t × 3 + 1 and t × 3 + 2, one at a time. The calling thread dawdles until a
 * worker has joined, so that workers take part however slowly they start. `done` counts the results of all threads.
 */
export const numbers = {
  start({ tasks, done, joined, padding = 0, failsInWorker = false }) {
    if (threadId !== 0) Atomics.store(joined, 0, 1);
    if (threadId !== 0 && failsInWorker) throw new Error('the worker failed');
    let next = 0;
    let found = [];
    return {
      begin(task) {
        next = task * 3;
        return task < tasks;
      },
      advance() {
        if (Atomics.wait(joined, 0, 0, 5) === 'timed-out') return false;
        Atomics.wait(joined, 0, 1, threadId === 0 ? 1 : 0);
        Atomics.add(done, 0, 1);
        found.push(next++);
        return next % 3 === 0;
      },
      take() {
        const values = Int32Array.from(found);
        found = [];
        return { count: values.length, values, threadId, padding: new Uint8Array(padding * values.length) };
      },
      fraction: () => next / (3 * tasks),
    };
  },
  truncate: (batch, count) => ({ ...batch, count, values: batch.values.subarray(0, count) }),
};
