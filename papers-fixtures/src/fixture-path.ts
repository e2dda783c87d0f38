import { fileURLToPath } from 'node:url';

/**
 * Where a shipped table or clue lies on disk.
 *
 * @example fixturePath('paper-fuzzy3w/fuzzy.csv')
 */
export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../${name}`, import.meta.url));
}
