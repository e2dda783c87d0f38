import { type BitSet, bitCount } from '../sets/bit-set.ts';

/** A column outside an intent, and the number of the extent's rows that lack it. */
export interface Cut {
  readonly column: number;
  readonly loss: number;
}

/** Some rows, with their number and the positions of their non-empty words. */
export class Extent {
  readonly rows: BitSet;
  support: number;
  #places: number[];

  constructor(rows: BitSet, support: number, places: number[] = [...rows.keys()].filter((at) => rows[at] !== 0)) {
    this.rows = rows;
    this.support = support;
    this.#places = places;
  }

  copy(): Extent {
    return new Extent(this.rows.slice(), this.support, this.#places);
  }

  /** How many of the rows lack a column. The count stops once it is `enough`. */
  lacking(column: BitSet, enough: number = this.support): number {
    const { rows } = this;
    const places = this.#places;
    let count = 0;
    for (let at = 0; at < places.length && count < enough; at++) {
      count += bitCount(rows[places[at]] & ~column[places[at]]);
    }
    return count;
  }

  /** The rows that lack a column, without the words that are empty in the whole extent. */
  gap(column: BitSet): BitSet {
    const places = this.#places;
    const gap = new Int32Array(places.length);
    for (let at = 0; at < gap.length; at++) gap[at] = this.rows[places[at]] & ~column[places[at]];
    return gap;
  }

  cut(column: BitSet): void {
    this.support -= this.lacking(column);
    for (const place of this.#places) this.rows[place] &= column[place];
    this.#places = this.#places.filter((place) => this.rows[place] !== 0);
  }
}
