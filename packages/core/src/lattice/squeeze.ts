import { memory } from '../closed-sets/memory.ts';
import { bitCount } from '../sets/bit-set.ts';

/** For each word of the extent: the number of its rows, and the bits that move by 1, 2, 4, 8 and 16. */
const PLAN = 6;

/**
 * Renumbers sets of rows by their rank in an extent. A bit moves down by the number of gaps below it, one binary digit
 * of that number at a time, so a whole word takes five steps and no branch.
 */
export class Squeezer {
  readonly #plans: Int32Array;

  constructor(mostWords: number) {
    this.#plans = new Int32Array(PLAN * mostWords);
  }

  /** Readies the moves for the extent that the first `words` words hold. */
  plan(extent: Int32Array, words: number): void {
    const plans = this.#plans;
    for (let word = 0; word < words; word++) {
      let rows = extent[word];
      plans[PLAN * word] = bitCount(rows);
      let gaps = ~rows << 1;
      for (let digit = 0; digit < 5; digit++) {
        const isOdd = runningParity(gaps);
        const moving = rows & isOdd;
        plans[PLAN * word + 1 + digit] = moving;
        rows = moved(rows, moving, 1 << digit);
        // Every other gap is left, which halves each count.
        gaps &= ~isOdd;
      }
    }
  }

  /** Squeezes a subset of the extent in place, in `memory.cells`, and returns the union of its new words. */
  squeeze(at: number, words: number): number {
    const { cells } = memory;
    const plans = this.#plans;
    let union = 0;
    let filling = 0;
    let filled = 0;
    let to = at;
    for (let word = 0, plan = 0; word < words; word++, plan += PLAN) {
      let rows = moved(cells[at + word], plans[plan + 1], 1);
      rows = moved(moved(rows, plans[plan + 2], 2), plans[plan + 3], 4);
      rows = moved(moved(rows, plans[plan + 4], 8), plans[plan + 5], 16);
      filling |= rows << filled;
      const spilled = (rows >>> 1) >>> (31 - filled);
      filled += plans[plan];
      if (filled < 32) continue;
      cells[to++] = filling;
      union |= filling;
      filling = spilled;
      filled -= 32;
    }
    if (filled > 0) cells[to] = filling;
    return union | filling;
  }
}

function moved(bits: number, moving: number, distance: number): number {
  return (bits & ~moving) | ((bits & moving) >>> distance);
}

/** Bit i is the parity of the word's bits 0 to i. */
function runningParity(word: number): number {
  word ^= word << 1;
  word ^= word << 2;
  word ^= word << 4;
  word ^= word << 8;
  return word ^ (word << 16);
}
