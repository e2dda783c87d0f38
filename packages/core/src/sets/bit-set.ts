import type { Lattice } from '../galois/connection.ts';

/** A set of indices, 32 to a word: index i is bit `i & 31` of word `i >> 5`. Bits past the universe are clear. */
export type BitSet = Int32Array;

/** The number of words that hold `size` bits. */
export function wordsFor(size: number): number {
  return (size + 31) >>> 5;
}

export function bitSetOf(size: number, members: Iterable<number> = []): BitSet {
  const set = new Int32Array(wordsFor(size));
  for (const member of members) set[member >> 5] |= 1 << member;
  return set;
}

export function fullBitSet(size: number): BitSet {
  const set = new Int32Array(wordsFor(size)).fill(-1);
  if (size & 31) set[set.length - 1] = ~(-1 << size);
  return set;
}

export function hasBit(set: BitSet, member: number): boolean {
  return (set[member >> 5] & (1 << member)) !== 0;
}

/** The members in ascending order. */
export function membersOf(set: BitSet): number[] {
  return membersAt(set, 0, set.length);
}

/** The members of one of several sets that lie end to end. */
export function membersAt(sets: Int32Array, start: number, words: number): number[] {
  const members: number[] = [];
  for (let word = 0; word < words; word++) {
    for (let rest = sets[start + word]; rest !== 0; rest &= rest - 1)
      members.push((word << 5) + 31 - Math.clz32(rest & -rest));
  }
  return members;
}

/** The subsets of one universe, ordered by inclusion. */
export const bitSets: Lattice<BitSet> = {
  meet: (left: BitSet, right: BitSet): BitSet => left.map((word, index) => word & right[index]),
  join: (left: BitSet, right: BitSet): BitSet => left.map((word, index) => word | right[index]),
  equals: (left: BitSet, right: BitSet): boolean => left.every((word, index) => word === right[index]),
};

/** The indices below `size` that the set leaves out. */
export function complementOf(set: BitSet, size: number): BitSet {
  const rest = fullBitSet(size);
  for (let word = 0; word < rest.length; word++) rest[word] &= ~set[word];
  return rest;
}

export function isSubset(part: BitSet, whole: BitSet): boolean {
  for (let word = 0; word < part.length; word++) if ((part[word] & ~whole[word]) !== 0) return false;
  return true;
}

/** The number of set bits in one word. */
export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function sizeOf(set: BitSet): number {
  let size = 0;
  for (let word = 0; word < set.length; word++) size += bitCount(set[word]);
  return size;
}

/** The rows of a table that is given by its columns. */
export function transposeBitSets(columns: readonly BitSet[], rowCount: number): BitSet[] {
  const words = wordsFor(columns.length);
  const cells = new Int32Array(rowCount * words);
  for (const [column, rows] of columns.entries()) {
    for (const row of membersOf(rows)) cells[row * words + (column >> 5)] |= 1 << column;
  }
  return Array.from({ length: rowCount }, (_, row) => cells.subarray(row * words, (row + 1) * words));
}

/** Two sets end to end: the members of `second` follow the `firstSize` indices of the first one's universe. */
export function concatBitSets(first: BitSet, firstSize: number, second: BitSet, secondSize: number): BitSet {
  const joined = bitSetOf(firstSize + secondSize);
  joined.set(first);
  const start = firstSize >> 5;
  const shift = firstSize & 31;
  for (let word = 0; word < second.length; word++) {
    joined[start + word] |= second[word] << shift;
    const carry = shift === 0 ? 0 : second[word] >>> (32 - shift);
    if (carry !== 0) joined[start + word + 1] = carry;
  }
  return joined;
}
