import type { Source } from '../files/read-text.ts';
import type { Sheet } from '../table/sheet.ts';

/** A file format: it finds the cells, and leaves their meaning to `buildTable`. */
export interface Format {
  /** As `--format` takes it. */
  readonly name: string;
  readonly extensions: readonly string[];
  /** Whether the first row names the columns, unless the user says otherwise. */
  readonly hasHeader: boolean;
  readonly read: (source: Source) => Sheet;
}
