import type { Place } from '@triway/core';
import { type Spans, SpellingCounter, type Spellings } from './spellings.ts';

export const SPACE = 32;
export const QUOTE = 34;
const COLUMNS_AT_ONCE = 8;

interface SheetParts {
  readonly file: string;
  /** UTF-8. A cell in it may be padded, and quoted as in CSV. */
  readonly bytes: Buffer;
  readonly delimiter: string;
  /** Row after row: where each cell starts, and then where one more would. */
  readonly starts: Int32Array;
  /** By row, and one past the last: the index of its first cell in `starts`. */
  readonly firstCells: readonly number[];
  /** By row: its number in the file, from 1. */
  readonly lines: readonly number[];
}

/** What a format finds in a file: rows of cells that have no meaning yet. A cell is a span of bytes, not a string. */
export class Sheet {
  readonly file: string;
  readonly bytes: Buffer;
  readonly delimiter: string;
  readonly lines: readonly number[];
  readonly #starts: Int32Array;
  readonly #firstCells: readonly number[];
  readonly #gap: number;

  constructor(parts: SheetParts) {
    this.file = parts.file;
    this.bytes = parts.bytes;
    this.delimiter = parts.delimiter;
    this.lines = parts.lines;
    this.#starts = parts.starts;
    this.#firstCells = parts.firstCells;
    this.#gap = Buffer.byteLength(parts.delimiter);
  }

  rows(): number[] {
    return this.lines.map((_, row) => row);
  }

  widthOf(row: number): number {
    return this.#firstCells[row + 1] - this.#firstCells[row] - 1;
  }

  /** The commonest width among some rows. A tie goes to the wider, since titles are narrow. */
  usualWidth(rows: readonly number[]): number {
    const counts = new Map<number, number>();
    for (const row of rows) counts.set(this.widthOf(row), (counts.get(this.widthOf(row)) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
  }

  placeOf(row: number, column?: string): Place {
    return { file: this.file, row: this.lines[row], column };
  }

  /** A cell's text. Past the end of its row it is blank. */
  cell(row: number, column: number): string {
    if (column >= this.widthOf(row)) return '';
    const cell = this.#firstCells[row] + column;
    return this.text(this.#starts[cell], this.#starts[cell + 1] - this.#gap);
  }

  /** Whether a row has nothing from a column on. */
  isBlankFrom(row: number, first: number): boolean {
    for (let column = first; column < this.widthOf(row); column++) if (this.cell(row, column) !== '') return false;
    return true;
  }

  /** The text of a span, without padding, quotes, or the `'` that keeps a spreadsheet from running it. */
  text(from: number, to: number): string {
    const text = this.bytes.toString('utf8', from, to).trim();
    if (text[0] !== '"' && text[0] !== "'") return text;
    const bare = /^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('""', '"').replace(/\r\n?/g, '\n').trim() : text;
    return bare.replace(/^'(?='*[=+\-@])/, '');
  }

  /** The sheet without the columns at its left that hold nothing at all, as when a table starts at B2. */
  withoutMargin(): Sheet {
    const rows = this.rows();
    const isEmpty = (column: number): boolean => rows.every((row) => this.cell(row, column) === '');
    const widest = rows.reduce((width, row) => Math.max(width, this.widthOf(row)), 0);
    let margin = 0;
    while (margin < widest && isEmpty(margin)) margin++;
    if (margin === 0 || margin === widest) return this;
    const starts = new Int32Array(this.#starts.length);
    const firstCells = [0];
    let count = 0;
    for (const row of rows) {
      const end = this.#firstCells[row + 1];
      for (let cell = Math.min(this.#firstCells[row] + margin, end - 1); cell < end; cell++)
        starts[count++] = this.#starts[cell];
      firstCells.push(count);
    }
    return new Sheet({ ...this, starts, firstCells });
  }

  /** The distinct spellings of each of some columns, numbered in order of appearance. */
  *spellings(rows: readonly number[], columns: readonly number[]): Generator<Spellings> {
    const counter = new SpellingCounter(this.bytes, rows.length);
    // A column is scattered over the file, so fetch as many at a time as share a line of the cache.
    const block = columns.slice(0, COLUMNS_AT_ONCE).length * rows.length;
    const spans = { from: new Int32Array(block), to: new Int32Array(block), firstBytes: new Uint8Array(block) };
    for (let first = 0; first < columns.length; first += COLUMNS_AT_ONCE) {
      const some = columns.slice(first, first + COLUMNS_AT_ONCE);
      this.#fetch(rows, some, spans);
      for (let index = 0; index < some.length; index++) yield counter.count(spans, index * rows.length);
    }
  }

  #fetch(rows: readonly number[], columns: readonly number[], { from, to, firstBytes }: Spans): void {
    const { bytes } = this;
    const starts = this.#starts;
    const gap = this.#gap;
    for (let index = 0; index < rows.length; index++) {
      const firstCell = this.#firstCells[rows[index]];
      for (let column = 0, at = index; column < columns.length; column++, at += rows.length) {
        const cell = firstCell + columns[column];
        from[at] = starts[cell];
        to[at] = starts[cell + 1] - gap;
        firstBytes[at] = bytes[starts[cell]];
      }
    }
  }
}
