export { type BitSet, bitSetOf, bitSets, fullBitSet, hasBit, membersOf, wordsFor } from './bit-set.ts';
