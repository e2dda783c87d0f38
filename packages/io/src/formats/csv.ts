import { readDelimited } from './delimited.ts';
import type { Format } from './format.ts';

/** Comma-separated values (RFC 4180), or the same with the delimiter that a spreadsheet's locale chose. */
export const csv: Format = { name: 'csv', extensions: ['.csv', '.txt', ''], hasHeader: true, read: readDelimited };

export const tsv: Format = { ...csv, name: 'tsv', extensions: ['.tsv', '.tab'] };
