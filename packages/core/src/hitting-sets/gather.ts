import type { EdgeLists } from './edge-lists.ts';

/** Packs the bits under a mask together, in five rounds of shifts: "compress" in Warren's Hacker's Delight. */
export class Gatherer {
  #word = 0;
  #offset = 0;
  /** The mask, and then the bits that move down by 1, 2, 4, 8 and 16. */
  readonly #masks = new Int32Array(6);

  /** From now on, gathers the bits under a mask in one word of an edge, and puts the first of them at `offset`. */
  aim(word: number, mask: number, offset: number): void {
    this.#word = word;
    this.#offset = offset;
    this.#masks[0] = mask;
    let placed = mask;
    let gaps = ~mask << 1;
    for (let round = 0; round < 5; round++) {
      let oddGapsBelow = gaps;
      for (let span = 1; span < 32; span *= 2) oddGapsBelow ^= oddGapsBelow << span;
      const moving = oddGapsBelow & placed;
      this.#masks[round + 1] = moving;
      placed = (placed ^ moving) | (moving >>> (1 << round));
      gaps &= ~oddGapsBelow;
    }
  }

  /** Adds the bits of each edge of a list to the words of `target` from `out` on. */
  gather({ stack, edges }: EdgeLists, from: number, to: number, target: Int32Array, out: number): void {
    const word = this.#word;
    const offset = this.#offset;
    const masks = this.#masks;
    const mask = masks[0];
    const by1 = masks[1];
    const by2 = masks[2];
    const by4 = masks[3];
    const by8 = masks[4];
    const by16 = masks[5];
    for (let at = from; at < to; at++) {
      let bits = edges[stack[at] + word] & mask;
      bits = (bits & ~by1) | ((bits & by1) >>> 1);
      bits = (bits & ~by2) | ((bits & by2) >>> 2);
      bits = (bits & ~by4) | ((bits & by4) >>> 4);
      bits = (bits & ~by8) | ((bits & by8) >>> 8);
      bits = (bits & ~by16) | ((bits & by16) >>> 16);
      target[out++] |= bits << offset;
    }
  }
}
