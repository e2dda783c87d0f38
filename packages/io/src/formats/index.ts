import { extname } from 'node:path';
import { choose, InputError, quote } from '@triway/core';
import type { Format } from './format.ts';

interface Entry {
  readonly extensions: readonly string[];
  /** How its files start, if no other format's do. */
  readonly signature?: RegExp;
  /** Only the format in use is loaded, since some need a large library. */
  readonly load: () => Promise<Format>;
}

/** By the name that `--format` takes. */
export const FORMATS: Readonly<Record<string, Entry>> = {
  csv: { extensions: ['.csv', '.txt', ''], load: () => import('./csv.ts') },
  tsv: { extensions: ['.tsv', '.tab'], load: () => import('./csv.ts') },
  data: { extensions: ['.data', '.all-data', '.test', '.train'], load: () => import('./uci-data.ts') },
  cxt: {
    extensions: ['.cxt', '.ctx'],
    signature: /^\s*B[ \t]*[\r\n]+(.*[\r\n]+)??[ \t]*\d+[ \t]*[\r\n]+[ \t]*\d+[ \t]*[\r\n]+(?![ \t]*[\d\s]*$)/,
    load: () => import('./cxt.ts'),
  },
  fimi: { extensions: ['.dat', '.fimi'], load: () => import('./fimi.ts') },
};

/** The format that the user named, or else the one of the file's extension. */
export function formatByName(file: string, given?: string): string {
  const extension = extname(file).toLowerCase();
  const name = given?.toLowerCase() ?? Object.keys(FORMATS).find((key) => FORMATS[key].extensions.includes(extension));
  if (name === undefined) {
    const choices = Object.keys(FORMATS).join('|');
    throw new InputError(`the extension ${quote(extension)} is of no known format; give --format ${choices}`, { file });
  }
  choose('format', name, FORMATS);
  return name;
}

/**
 * The format of a file with this opening. The content decides only where the extension is absent, or is `.dat`.
 *
 * @throws InputError if the opening is that of another format than the extension's.
 */
export function formatByContent(file: string, opening: string, given?: string): string {
  const name = formatByName(file, given);
  if (given !== undefined) return name;
  const shown = Object.keys(FORMATS).find((key) => FORMATS[key].signature?.test(opening));
  const extension = extname(file).toLowerCase();
  if (extension === '.dat') {
    // One sound line is enough, so that a list of items with a typo is reported and not read as a table.
    const lines = opening.trim().split(/[\r\n]+/, 5);
    return shown ?? (lines.some((line) => /^[\d \t]*$/.test(line)) ? name : 'data');
  }
  if (shown === undefined || FORMATS[name].signature?.test(opening)) return name;
  if (extension === '') return shown;
  throw new InputError(`found ${shown} content, expected ${name}; give --format ${shown}, or check the file`, { file });
}
