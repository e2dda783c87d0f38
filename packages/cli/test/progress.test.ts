import { afterEach, expect, test, vi } from 'vitest';
import { progressBar } from '../src/progress.ts';

const { isTTY } = process.stderr;
afterEach(() => {
  process.stderr.isTTY = isTTY;
  vi.restoreAllMocks();
});

/** What a loop that never yields draws, when each of its ten steps takes so long. */
function drawn(onTerminal, milliseconds) {
  let now = 0;
  process.stderr.isTTY = onTerminal;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const bar = progressBar('work');
  for (let done = 1; done <= 10; done++) {
    now += milliseconds;
    bar.update(done, 10);
  }
  bar.stop();
  return write.mock.calls.map(([text]) => text).join('');
}

test('draws an estimate from inside a synchronous loop', () => {
  expect(drawn(true, 1000)).toMatch(/work .* 50%, about 5 s left/);
});

test('draws nothing for quick work, or off a terminal', () => {
  expect(drawn(true, 90)).toBe('');
  expect(drawn(false, 1000)).toBe('');
});
