import type { ClosedSetBatch } from '../closed-sets/index.ts';
import type { BitSet } from '../sets/bit-set.ts';

/** Finds a closed set's position by its intent: a hash table with linear probing, at most half full. */
export class IntentIndex {
  readonly sets: ClosedSetBatch;
  /** A position plus one, or 0 for a free slot. */
  readonly #slots: Int32Array;

  constructor(sets: ClosedSetBatch) {
    const { count, words, intents } = sets;
    const slots = new Int32Array(2 ** (33 - Math.clz32(count)));
    const mask = slots.length - 1;
    for (let set = 0; set < count; set++) {
      let slot = hashOf(intents, set * words, words) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = set + 1;
    }
    this.sets = sets;
    this.#slots = slots;
  }

  /** The position, or −1 if the intent is not among the sets. */
  find(intent: BitSet): number {
    const { words, intents } = this.sets;
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hashOf(intent, 0, words) & mask; ; slot = (slot + 1) & mask) {
      const set = slots[slot] - 1;
      if (set < 0) return set;
      let word = 0;
      while (word < words && intents[set * words + word] === intent[word]) word++;
      if (word === words) return set;
    }
  }
}

function hashOf(intents: Int32Array, offset: number, words: number): number {
  let hash = 0;
  for (let word = offset; word < offset + words; word++) {
    hash = Math.imul(hash ^ intents[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
