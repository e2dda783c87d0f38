import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { UnknownNameError } from '@triway/core';
import type { Study } from '@triway/harness';

/** Each subfolder is the study of its name, and its index exports `study`. */
export function studyNames(): string[] {
  const entries = readdirSync(new URL('.', import.meta.url), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

/**
 * The named studies, or all if none is named. No other is loaded.
 *
 * @throws UnknownNameError
 */
export async function loadStudies(names: readonly string[] = []): Promise<Study[]> {
  const known = studyNames();
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UnknownNameError('study', unknown, known);
  const load = async (name: string): Promise<Study> =>
    (await import(new URL(`${name}/index${extname(import.meta.url)}`, import.meta.url).href)).study;
  return await Promise.all((names.length > 0 ? [...new Set(names)] : known).map(load));
}
