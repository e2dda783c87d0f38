import { vi } from 'vitest';
import { main } from '../src/main.ts';

/** Runs a command line in this process, and returns what a shell would see. */
export async function triway(...args) {
  const seen = { stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
      seen[stream] += typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString();
      return true;
    }),
  );
  try {
    return { code: await main(args), ...seen };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
