// The arrays that every closed-set search of a thread works in.
//
// V8 spends three instructions on an element of a typed array that it knows as a constant, and ten on any other. A
// property of a prototype is such a constant until it is deleted, when V8 compiles the code anew. So the arrays sit
// on a prototype, grow seldom and by much, and are lent to one search at a time. A function names the arrays that it
// needs before its loops, and again after any call that may reserve room.

/** The system backs a new array with memory only as it is written. */
const FIRST_LENGTHS = {
  /** The nodes of the path from the root, as a stack. */
  cells: 1 << 22,
  /** The batch that is being filled. */
  intents: 1 << 18,
  supports: 1 << 17,

  // The rest is scratch, which holds nothing between two steps of a search.

  /** Where each row of the branch in hand starts in `cells`. */
  starts: 1 << 17,
  /** The columns that those rows share. */
  shared: 1 << 12,
  /** While a node narrows: the columns that it keeps, the words that hold any, and the row being rewritten. */
  kept: 1 << 12,
  keptWords: 1 << 12,
  narrowRow: 1 << 12,
  /** Up to two numbers for each column. */
  byColumn: 1 << 18,
  /** A hash table of rows, or a tally by number of rows. */
  slots: 1 << 19,
  /** 32 columns of 32 rows. Clear between uses. */
  block: 32,
};

/** Above this length, `cells` is given back once a search is done with it. */
const MOST_IDLE_CELLS = 1 << 24;

type Name = keyof typeof FIRST_LENGTHS;

/** Arrays of the given lengths, which V8 takes for constants. */
export function constantArrays<Key extends string>(lengths: Record<Key, number>): Readonly<Record<Key, Int32Array>> {
  const entries = Object.entries<number>(lengths).map(([name, length]) => [name, new Int32Array(length)]);
  return Object.create(Object.fromEntries(entries));
}

export const memory: Readonly<Record<Name, Int32Array>> = constantArrays(FIRST_LENGTHS);

/** Makes an array at least that long. Only its first `used` elements are sure to survive. */
export function reserve(name: Name, length: number, used: number = 0): void {
  if (memory[name].length >= length) return;
  const longer = new Int32Array(2 * length);
  longer.set(memory[name].subarray(0, used));
  replace(name, longer);
}

export function releaseCells(): void {
  if (memory.cells.length > MOST_IDLE_CELLS) replace('cells', new Int32Array(FIRST_LENGTHS.cells));
}

function replace(name: Name, array: Int32Array): void {
  const prototype = Object.getPrototypeOf(memory);
  // Were it only assigned, V8 would never again take it for a constant.
  delete prototype[name];
  prototype[name] = array;
}

/** The length of each array that a search needs kept from one step to the next. */
export type Usage = Partial<Record<Name, number>>;

let holder: Lease | undefined;

/** One search's right to the arrays. When another takes them, what this one left there is set aside. */
export class Lease {
  private readonly usage: () => Usage;
  private setAside: [Name, Int32Array][] = [];

  constructor(usage: () => Usage) {
    this.usage = usage;
  }

  take(): void {
    if (holder === this) return;
    holder?.vacate();
    holder = this;
    for (const [name, values] of this.setAside) {
      reserve(name, values.length);
      memory[name].set(values);
    }
    this.setAside = [];
  }

  private vacate(): void {
    const lengths = Object.entries(this.usage()) as [Name, number][];
    this.setAside = lengths.map(([name, length]) => [name, memory[name].slice(0, length)]);
  }
}
