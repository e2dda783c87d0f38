import { extname } from 'node:path';
import { choose, InputError, quote } from '@triway/core';
import type { Source } from '../files/read-text.ts';
import { csv, tsv } from './csv.ts';
import type { Format } from './format.ts';
import { uciData } from './uci-data.ts';

const FORMATS: readonly Format[] = [csv, tsv, uciData];

/** The format that the user named, or else the one of the file's extension. */
export function formatOf({ file, utf8 }: Source, name?: string): Format {
  const byName = Object.fromEntries(FORMATS.map((format) => [format.name, format]));
  if (name !== undefined) return choose('format', name.toLowerCase(), byName);
  const extension = extname(file).toLowerCase();
  const format = FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (!format) {
    const choices = Object.keys(byName).join('|');
    throw new InputError(`the extension ${quote(extension)} is of no known format; give --format ${choices}`, { file });
  }
  if (extension === '.dat' && /^[\d\s]+$/.test(utf8.toString('utf8', 0, 1 << 16))) {
    throw new InputError('found only integers, as in a FIMI list of items; if it is a table, give --format data', {
      file,
    });
  }
  return format;
}
