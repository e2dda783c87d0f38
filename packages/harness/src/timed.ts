import { Bench, type TaskResultWithStatistics } from 'tinybench';

export interface TimingOptions {
  /** Calls that are not timed, to let the compiler settle. Default: 1. */
  readonly warmUps?: number;
  /** Calls that are timed. Default: 3. */
  readonly runs?: number;
}

export interface Timed<Value> {
  /** What the last call returned. */
  readonly value: Value;
  /** The median of the timed calls, to four significant digits. */
  readonly milliseconds: number;
}

/** Warms up and times a synchronous function, and passes on any error that it throws. */
export function timed<Value>(work: () => Value, { warmUps = 1, runs = 3 }: TimingOptions = {}): Timed<Value> {
  let value: Value | undefined;
  const call = (): void => {
    value = work();
  };
  const counts = { time: 0, iterations: runs, warmup: warmUps > 0, warmupTime: 0, warmupIterations: warmUps };
  // Unless told that a task is synchronous, tinybench calls it once more to find out.
  const [task] = new Bench({ ...counts, throws: true }).add('work', call, { async: false }).runSync();
  const { latency } = task.result as TaskResultWithStatistics;
  return { value: value as Value, milliseconds: Number(latency.p50.toPrecision(4)) };
}
