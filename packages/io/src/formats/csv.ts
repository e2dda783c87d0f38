// Comma-separated values (RFC 4180), or the same with the delimiter that a spreadsheet's locale chose.
import type { Source } from '../files/read-text.ts';
import { readDelimited } from './delimited.ts';
import type { Content } from './format.ts';

export function read(source: Source): Content {
  return { sheet: readDelimited(source), header: true };
}
