import { execFileSync } from 'node:child_process';
import { publicFile } from './files.ts';

export interface PeerCount {
  readonly count: number;
  /** After loading. */
  readonly seconds: number;
}

/** Runs a program that prints its count and then its seconds. */
export function runCounter(program: string, args: readonly string[]): PeerCount {
  const [count, seconds] = execFileSync(program, args, { encoding: 'utf8' }).trim().split(/\s+/).map(Number);
  return { count, seconds };
}

/** Runs a yardstick, such as `closed-sets.mjs`, once. If it is absent, says so. */
export function runYardstick(script: string, args: readonly string[]): PeerCount | undefined {
  const path = publicFile(`../../yardsticks/${script}`);
  return path === undefined ? undefined : runCounter(process.execPath, [path, ...args]);
}
