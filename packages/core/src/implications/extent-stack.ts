import { withRowsSorted } from '../lattice/frames.ts';
import { type BitSet, bitCount, fullBitSet, transposeBitSets, wordsFor } from '../sets/bit-set.ts';
import { withRoom } from '../sets/with-room.ts';

/** The extents along a path of the search. Each lies after its parent, as pairs of a word's position and its bits. */
export class ExtentStack {
  /** After `implied`: the columns outside the set that the whole extent holds. */
  readonly gained: BitSet;
  readonly #columns: Int32Array;
  readonly #rows: Int32Array;
  readonly #height: number;
  readonly #allColumns: BitSet;
  /** The extent at depth d lies from `bounds[d]` to `bounds[d + 1]`. Empty words are left out. */
  readonly #bounds: Int32Array;
  #pairs: Int32Array;

  constructor(rowCount: number, columns: readonly BitSet[]) {
    const sorted = withRowsSorted(columns, rowCount);
    this.#height = wordsFor(rowCount);
    this.#columns = endToEnd(sorted, this.#height);
    this.#rows = endToEnd(transposeBitSets(sorted, rowCount), wordsFor(columns.length));
    this.#allColumns = fullBitSet(columns.length);
    this.gained = this.#allColumns.slice();
    this.#pairs = Int32Array.from([...fullBitSet(rowCount)].flatMap((bits, word) => [word, bits]));
    this.#bounds = new Int32Array(columns.length + 2);
    this.#bounds[1] = this.#pairs.length;
  }

  /** Makes the extent at a depth that of the depth before, cut by a column. */
  cut(depth: number, column: number): void {
    const start = this.#bounds[depth - 1];
    const end = this.#bounds[depth];
    this.#pairs = withRoom(this.#pairs, 2 * end);
    const pairs = this.#pairs;
    const columns = this.#columns;
    const base = column * this.#height;
    let next = end;
    for (let at = start; at < end; at += 2) {
      const word = pairs[at];
      const bits = pairs[at + 1] & columns[base + word];
      pairs[next] = word;
      pairs[next + 1] = bits;
      next += ((bits | -bits) >>> 31) << 1;
    }
    this.#bounds[depth + 1] = next;
  }

  support(depth: number): number {
    const pairs = this.#pairs;
    let support = 0;
    for (let at = this.#bounds[depth], end = this.#bounds[depth + 1]; at < end; at += 2) {
      support += bitCount(pairs[at + 1]);
    }
    return support;
  }

  /** Fills `gained` for the set at `sets[set]`, whose extent is at this depth. Returns whether it holds anything. */
  implied(depth: number, sets: Int32Array, set: number): boolean {
    const { gained } = this;
    const pairs = this.#pairs;
    const columns = this.#columns;
    const start = this.#bounds[depth];
    const end = this.#bounds[depth + 1];
    for (let word = 0; word < gained.length; word++) gained[word] = this.#allColumns[word] & ~sets[set + word];
    if (start === end) return gained.some((bits) => bits !== 0);
    this.#keepWithinRow(pairs[end - 2], pairs[end - 1]);

    // A row that refutes one column refutes most of the others too.
    let any = 0;
    for (let word = 0; word < gained.length; word++) {
      for (let rest = gained[word]; rest !== 0; rest &= (rest - 1) & gained[word]) {
        const base = ((word << 5) + 31 - Math.clz32(rest & -rest)) * this.#height;
        let at = start;
        while (at < end && (pairs[at + 1] & ~columns[base + pairs[at]]) === 0) at += 2;
        if (at < end) this.#keepWithinRow(pairs[at], pairs[at + 1] & ~columns[base + pairs[at]]);
      }
      any |= gained[word];
    }
    return any !== 0;
  }

  /** Cuts `gained` down to the last row among some bits of a word. */
  #keepWithinRow(position: number, bits: number): void {
    const { gained } = this;
    const rows = this.#rows;
    const row = ((position << 5) + 31 - Math.clz32(bits)) * gained.length;
    for (let word = 0; word < gained.length; word++) gained[word] &= rows[row + word];
  }
}

function endToEnd(sets: readonly BitSet[], words: number): Int32Array {
  const cells = new Int32Array(sets.length * words);
  for (const [at, set] of sets.entries()) cells.set(set, at * words);
  return cells;
}
