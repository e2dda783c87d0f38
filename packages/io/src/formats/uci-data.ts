import { readDelimited } from './delimited.ts';
import type { Format } from './format.ts';

/** The files of the UCI repository: no header, and commas or white space between the cells. */
export const uciData: Format = {
  name: 'data',
  extensions: ['.data', '.dat', '.all-data', '.test', '.train'],
  hasHeader: false,
  read: readDelimited,
};
