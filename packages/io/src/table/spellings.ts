/** The distinct spellings in a column. Spelling `i` lies in the sheet's bytes from `from[i]` up to `to[i]`. */
export interface Spellings {
  readonly codes: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/** Cells as spans of bytes, column after column. */
export interface Spans {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly firstBytes: Uint8Array;
}

/** Numbers the spellings in columns of one height, through an open hash table of spans. */
export class SpellingCounter {
  readonly #bytes: Buffer;
  readonly #height: number;
  /** A slot holds a code plus one, so that 0 is free. The first 256 are for the cells of one byte, by that byte. */
  readonly #slots: Int32Array;
  /** By code: its slot, to be freed after each column. */
  readonly #taken: Int32Array;

  constructor(bytes: Buffer, height: number) {
    this.#bytes = bytes;
    this.#height = height;
    this.#slots = new Int32Array(256 + 2 ** (33 - Math.clz32(height)));
    this.#taken = new Int32Array(height);
  }

  /** The spellings of the column that starts at `first`. Its spans are overwritten with the distinct ones. */
  count({ from, to, firstBytes }: Spans, first: number): Spellings {
    const slots = this.#slots;
    const codes = new Int32Array(this.#height);
    let count = 0;
    for (let index = 0; index < codes.length; index++) {
      const start = from[first + index];
      const end = to[first + index];
      // A cell of one byte, as in most cross tables, is settled without going back to the file.
      const slot = end - start === 1 ? firstBytes[first + index] : this.#slotOf(start, end, from, to, first);
      if (slots[slot] === 0) {
        from[first + count] = start;
        to[first + count] = end;
        this.#taken[count] = slot;
        slots[slot] = ++count;
      }
      codes[index] = slots[slot] - 1;
    }
    for (let code = 0; code < count; code++) slots[this.#taken[code]] = 0;
    return { codes, from: from.slice(first, first + count), to: to.slice(first, first + count) };
  }

  /** The slot that has a span's spelling, or else the free one where it belongs. */
  #slotOf(start: number, end: number, from: Int32Array, to: Int32Array, first: number): number {
    const bytes = this.#bytes;
    const slots = this.#slots;
    const mask = slots.length - 257;
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
    for (let place = hash >>> Math.clz32(mask); ; place = (place + 1) & mask) {
      if (slots[256 + place] === 0) return 256 + place;
      const known = first + slots[256 + place] - 1;
      if (to[known] - from[known] !== end - start) continue;
      let same = 0;
      while (start + same < end && bytes[from[known] + same] === bytes[start + same]) same++;
      if (start + same === end) return 256 + place;
    }
  }
}
