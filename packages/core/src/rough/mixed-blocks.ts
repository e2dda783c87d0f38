/** By row: a small non-negative integer, equal for two rows exactly when their values are. */
export type Codes = Int32Array;

/**
 * A stack of ever finer partitions of some rows, which keeps only the blocks that hold more than one label. A pure
 * block stays pure however it is split, so each refinement costs only as much as is still undecided.
 *
 * All the partitions share one array of rows. A split moves rows only inside their block, which leaves the coarser
 * partitions valid.
 */
export class MixedBlocks {
  /** Each mixed block is a range of this array. */
  readonly rows: Int32Array;
  readonly #labels: Codes;
  /** By depth: the start and end of each mixed block. */
  readonly #stack: Int32Array[];
  readonly #moved: Int32Array;
  readonly #codeAt: Int32Array;
  readonly #codesSeen: Int32Array;
  readonly #nextBounds: Int32Array;
  /** By code: a tally, then a position. All zero between two blocks. */
  #slots = new Int32Array(64);

  private constructor(rows: Int32Array, labels: Codes, bounds: Int32Array) {
    this.rows = rows.slice();
    this.#labels = labels;
    this.#moved = new Int32Array(rows.length);
    this.#codeAt = new Int32Array(rows.length);
    this.#codesSeen = new Int32Array(rows.length);
    this.#nextBounds = new Int32Array(rows.length);
    this.#stack = [bounds];
  }

  /** Starts from one block of the given rows. */
  static of(rows: Int32Array, labels: Codes): MixedBlocks {
    const isMixed = rows.some((row) => labels[row] !== labels[rows[0]]);
    return new MixedBlocks(rows, labels, isMixed ? Int32Array.of(0, rows.length) : new Int32Array(0));
  }

  /** A stack of its own, which starts from the finest partition of this one. */
  copy(): MixedBlocks {
    return new MixedBlocks(this.rows, this.#labels, this.bounds);
  }

  /** The number of refinements in force. */
  get depth(): number {
    return this.#stack.length - 1;
  }

  /** The start and the end of each mixed block of the finest partition, in turn. */
  get bounds(): Int32Array {
    return this.#stack[this.depth];
  }

  get isPure(): boolean {
    return this.bounds.length === 0;
  }

  /** Undoes the refinements past the first `depth`. */
  backTo(depth: number): void {
    this.#stack.length = depth + 1;
  }

  /** Makes the finest partition that of depth 0, and frees the others. */
  forgetCoarser(): void {
    this.#stack.splice(0, this.depth);
  }

  /** Splits every mixed block by a column. */
  refine(codes: Codes): void {
    const { bounds } = this;
    let size = 0;
    for (let at = 0; at < bounds.length; at += 2) size = this.#split(bounds[at], bounds[at + 1], codes, size);
    this.#stack.push(this.#nextBounds.slice(0, size));
  }

  /** The first position from `from` on whose label is not that of the row at `from`, or else `to`. */
  endOfRun(from: number, to: number): number {
    const { rows } = this;
    const labels = this.#labels;
    let at = from;
    while (at < to && labels[rows[at]] === labels[rows[from]]) at++;
    return at;
  }

  #isMixed(from: number, to: number): boolean {
    return to - from > 1 && this.endOfRun(from, to) < to;
  }

  /** A counting sort of one block that touches only the codes in it. Returns the new size of `#nextBounds`. */
  #split(from: number, to: number, codes: Codes, size: number): number {
    const { rows } = this;
    const moved = this.#moved;
    const codeAt = this.#codeAt;
    const codesSeen = this.#codesSeen;
    let slots = this.#slots;
    let distinct = 0;
    for (let at = from; at < to; at++) {
      const code = codes[rows[at]];
      moved[at] = rows[at];
      codeAt[at] = code;
      if (code >= slots.length) slots = this.#growSlots(code);
      if (slots[code]++ === 0) codesSeen[distinct++] = code;
    }

    for (let index = 0, start = from; index < distinct; index++) {
      const tally = slots[codesSeen[index]];
      slots[codesSeen[index]] = start;
      start += tally;
    }
    for (let at = from; at < to; at++) rows[slots[codeAt[at]]++] = moved[at];

    for (let index = 0, start = from; index < distinct; index++) {
      const end = slots[codesSeen[index]];
      slots[codesSeen[index]] = 0;
      if (this.#isMixed(start, end)) {
        this.#nextBounds[size++] = start;
        this.#nextBounds[size++] = end;
      }
      start = end;
    }
    return size;
  }

  #growSlots(code: number): Int32Array<ArrayBuffer> {
    const slots = new Int32Array(2 * code);
    slots.set(this.#slots);
    this.#slots = slots;
    return slots;
  }
}
