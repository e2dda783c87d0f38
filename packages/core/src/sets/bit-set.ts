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
  const members: number[] = [];
  for (let word = 0; word < set.length; word++) {
    for (let rest = set[word]; rest !== 0; rest &= rest - 1) members.push((word << 5) + 31 - Math.clz32(rest & -rest));
  }
  return members;
}

/** The subsets of one universe, ordered by inclusion. */
export const bitSets: Lattice<BitSet> = {
  meet: (left: BitSet, right: BitSet): BitSet => left.map((word, index) => word & right[index]),
  join: (left: BitSet, right: BitSet): BitSet => left.map((word, index) => word | right[index]),
  equals: (left: BitSet, right: BitSet): boolean => left.every((word, index) => word === right[index]),
};
