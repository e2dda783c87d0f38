import { SingleBar } from 'cli-progress';

/** Quicker work is over before a bar could be read. */
const QUIET_MILLISECONDS = 1000;

/** A bar on standard error, which appears only on a terminal and only once the work has taken a second. */
export interface ProgressBar {
  /** Draws at once, a few times a second at most, so it also works from inside a loop that never yields. */
  update(done: number, total: number): void;
  /** Erases the bar. Call it before printing, and when the work ends or fails. */
  stop(): void;
}

export function progressBar(label: string): ProgressBar {
  const start = performance.now();
  let bar: SingleBar | undefined;
  return {
    update(done: number, total: number): void {
      const elapsed = performance.now() - start;
      if (!process.stderr.isTTY || elapsed < QUIET_MILLISECONDS) return;
      const payload = { label, left: done > 0 ? `, about ${duration((elapsed * (total - done)) / done)} left` : '' };
      if (bar) {
        bar.setTotal(total);
        bar.update(done, payload);
        return;
      }
      // Wrapping stays on and the line is cut instead, so that Ctrl-C leaves the terminal as it was.
      bar = new SingleBar({
        format: '{label} {bar} {percentage}%{left}',
        barsize: 24,
        barCompleteChar: '█',
        barIncompleteChar: '░',
        linewrap: true,
        gracefulExit: false,
        clearOnComplete: true,
      });
      bar.start(total, done, payload);
    },
    stop: (): void => bar?.stop(),
  };
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
