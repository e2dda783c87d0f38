const BLOCK_BITS = 4;
const BLOCK = 1 << BLOCK_BITS;
/** Stands for a step that does not fit in a byte. */
const LONG = -128;

/** A growing list of positions in a file, at little over a byte each: the step to the next, and every 16th in full. */
export class Offsets {
  length = 0;
  #steps: Int8Array;
  #anchors: Int32Array;
  readonly #longSteps = new Map<number, number>();
  #last = 0;

  /** Room that is never written to takes no memory, so `capacity` may be generous. */
  constructor(capacity: number) {
    this.#anchors = new Int32Array((capacity >> BLOCK_BITS) + 1);
    this.#steps = new Int8Array(this.#anchors.length * BLOCK);
  }

  push(offset: number): void {
    const index = this.length++;
    if ((index & (BLOCK - 1)) === 0) {
      if (index === this.#steps.length) this.#grow();
      this.#anchors[index >> BLOCK_BITS] = offset;
    }
    const step = offset - this.#last;
    this.#last = offset;
    this.#steps[index] = step < -LONG ? step : LONG;
    if (step >= -LONG) this.#longSteps.set(index, step);
  }

  at(index: number): number {
    let offset = this.#anchors[index >> BLOCK_BITS];
    for (let other = index & -BLOCK; other < index; other++) offset += this.stepAfter(other);
    return offset;
  }

  stepAfter(index: number): number {
    const step = this.#steps[index + 1];
    return step === LONG ? (this.#longSteps.get(index + 1) as number) : step;
  }

  #grow(): void {
    const [steps, anchors] = [this.#steps, this.#anchors];
    this.#steps = new Int8Array(2 * steps.length);
    this.#steps.set(steps);
    this.#anchors = new Int32Array(2 * anchors.length);
    this.#anchors.set(anchors);
  }
}
