import type { Place } from '@triway/core';

export const SPACE = 32;
export const QUOTE = 34;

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

/** The distinct spellings in a column. Spelling `i` lies in the sheet's bytes from `from[i]` up to `to[i]`. */
export interface Spellings {
  readonly codes: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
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

  /** Numbers the distinct spellings of a column in order of appearance, through an open hash table of spans. */
  spellings(rows: readonly number[], column: number): Spellings {
    const { bytes } = this;
    const codes = new Int32Array(rows.length);
    const from = new Int32Array(rows.length);
    const to = new Int32Array(rows.length);
    const firstBytes = new Uint8Array(rows.length);
    // A column is scattered over the file, so fetch it in loops whose cache misses can overlap.
    for (let index = 0; index < rows.length; index++) {
      const cell = this.#firstCells[rows[index]] + column;
      from[index] = this.#starts[cell];
      to[index] = this.#starts[cell + 1] - this.#gap;
    }
    for (let index = 0; index < rows.length; index++) firstBytes[index] = bytes[from[index]];

    const shift = Math.clz32(rows.length) - 1;
    const slots = new Int32Array(2 ** (32 - shift));
    let count = 0;
    for (let index = 0; index < rows.length; index++) {
      const start = from[index];
      const end = to[index];
      // A cell of one byte, as in most cross tables, is settled without going back to the file.
      const isOneByte = end - start === 1;
      let hash = end > start ? Math.imul(firstBytes[index], 0x9e3779b1) : 0;
      for (let at = start + 1; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
      let slot = hash >>> shift;
      // A slot holds a code plus one, so that 0 is free.
      for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
        const known = from[slots[slot] - 1];
        if (to[slots[slot] - 1] - known !== end - start) continue;
        let same = Number(isOneByte && firstBytes[slots[slot] - 1] === firstBytes[index]);
        while (start + same < end && bytes[known + same] === bytes[start + same]) same++;
        if (start + same === end) break;
      }
      if (slots[slot] === 0) {
        from[count] = start;
        to[count] = end;
        firstBytes[count] = firstBytes[index];
        slots[slot] = ++count;
      }
      codes[index] = slots[slot] - 1;
    }
    return { codes, from: from.subarray(0, count), to: to.subarray(0, count) };
  }
}
