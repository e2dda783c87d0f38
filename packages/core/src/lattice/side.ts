import { UsageError } from '../errors.ts';
import type { ThreeWay } from '../galois/connection.ts';
import type { Names } from '../names.ts';
import { type BitSet, bitSetOf, complementOf, membersOf } from '../sets/bit-set.ts';

/** An extent or an intent by name. */
export type NamedSide = readonly string[] | ThreeWay<readonly string[]>;

/**
 * The objects or the attributes of one kind of concept, and the way between their names and a derived context's bits.
 *
 * An index is a name's position. On a three-way side, the negative half follows the positive: position + `names.length`.
 */
export class Side {
  readonly names: Names;
  readonly isThreeWay: boolean;
  /** Whether a concept's side holds just the indices that its bit set leaves out. */
  readonly isComplemented: boolean;
  /** The number of indices. */
  readonly size: number;

  constructor(names: Names, { isThreeWay, isComplemented }: Pick<Side, 'isThreeWay' | 'isComplemented'>) {
    this.names = names;
    this.isThreeWay = isThreeWay;
    this.isComplemented = isComplemented;
    this.size = names.list.length * (isThreeWay ? 2 : 1);
  }

  /** @throws UnknownNameError */
  indexOf(name: string, half: keyof ThreeWay<unknown> = 'positive'): number {
    if (half === 'positive') return this.names.indexOf(name);
    if (!this.isThreeWay) throw new UsageError(`this kind's ${this.names.role}s have no negative half`);
    return this.names.indexOf(name) + this.names.list.length;
  }

  /**
   * The derived context's bit set for some names. A half that is left out is empty.
   *
   * @throws UsageError for an unknown name, or a list in place of a pair or the reverse.
   */
  bitsOf(named: Partial<NamedSide>): BitSet {
    const { positive = [], negative = [] } = (this.isThreeWay ? named : { positive: named }) as ThreeWay<string[]>;
    const isPair = typeof named === 'object' && !(Symbol.iterator in named);
    if (isPair !== this.isThreeWay || typeof positive === 'string' || typeof negative === 'string') {
      const shape = this.isThreeWay ? '{ positive, negative }, each a list of names' : 'one list of names';
      throw new UsageError(`this kind takes its ${this.names.role}s as ${shape}; check the kind`);
    }
    const bits = bitSetOf(this.size, [
      ...Array.from(positive, (name) => this.indexOf(name)),
      ...Array.from(negative, (name) => this.indexOf(name, 'negative')),
    ]);
    return this.isComplemented ? complementOf(bits, this.size) : bits;
  }

  /** The names for a bit set of the derived context. */
  namesOf(bits: BitSet): NamedSide {
    return this.named(this.indicesOf(membersOf(bits)));
  }

  /** The side's indices, from the ascending members of a derived context's bit set. */
  indicesOf(members: number[]): number[] {
    if (!this.isComplemented) return members;
    const indices: number[] = [];
    for (let index = 0, next = 0; index < this.size; index++) {
      if (next < members.length && members[next] === index) next++;
      else indices.push(index);
    }
    return indices;
  }

  named(indices: readonly number[]): NamedSide {
    const { list } = this.names;
    const positive: string[] = [];
    const negative: string[] = [];
    for (const index of indices) {
      if (index < list.length) positive.push(list[index]);
      else negative.push(list[index - list.length]);
    }
    return this.isThreeWay ? { positive, negative } : positive;
  }
}
