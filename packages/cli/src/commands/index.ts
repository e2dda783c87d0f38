import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { Command } from 'commander';
import type { Outcome } from '../main.ts';

interface CommandModule {
  /** Declares the command's arguments, options, example and action. */
  define(command: Command, outcome: Outcome): void;
}

/** Every other module of this folder is the command of its name. */
export function commandLoaders(): Map<string, () => Promise<CommandModule>> {
  const files = readdirSync(new URL('.', import.meta.url)).filter((file) => /^(?!index\.)[a-z]+\.[jt]s$/.test(file));
  return new Map(files.sort().map((file) => [parse(file).name, () => import(new URL(file, import.meta.url).href)]));
}
