// The operators of definition.ts, reading only the cells that can matter.
//
// Both are minima of implications p → I(x,a), which never fall as I(x,a) rises. So each walks a column from its least
// degree upward (for 1 − I, from its greatest downward), and stops once no cell still ahead can lower a minimum.
import { type FuzzyContext, type Lattice, type ThreeWay, threeWayLattice } from '@triway/core';
import { type FuzzyConnection, type FuzzySet, fuzzySets, heightOf } from './fuzzy-set.ts';
import { complementDegree, implies, type Logic } from './logic.ts';
import { type Ranking, rankingOf } from './ranking.ts';

export class FuzzyKernel implements FuzzyConnection {
  readonly extents: Lattice<FuzzySet>;
  readonly intents: Lattice<ThreeWay<FuzzySet>>;
  readonly #logic: Logic;
  readonly #degrees: Float64Array;
  readonly #objectCount: number;
  readonly #attributeCount: number;
  readonly #ranking: Ranking;

  constructor(context: FuzzyContext, logic: Logic) {
    this.extents = fuzzySets(logic);
    this.intents = threeWayLattice(this.extents);
    this.#logic = logic;
    this.#degrees = context.degrees;
    this.#objectCount = context.objects.length;
    this.#attributeCount = context.attributes.length;
    this.#ranking = rankingOf(context);
  }

  intentOf(extent: FuzzySet): ThreeWay<FuzzySet> {
    const height = heightOf(extent);
    const positive = new Float64Array(this.#attributeCount);
    const negative = new Float64Array(this.#attributeCount);
    for (let attribute = 0; attribute < positive.length; attribute++) {
      positive[attribute] = this.#leastOverObjects(extent, height, attribute, false);
      negative[attribute] = this.#leastOverObjects(extent, height, attribute, true);
    }
    return { positive, negative };
  }

  extentOf({ positive, negative }: ThreeWay<FuzzySet>): FuzzySet {
    const extent = new Float64Array(this.#objectCount).fill(1);
    // The height only falls, so a stale one is safe. It is refreshed when the walks have cost more than a refresh.
    let height = 1;
    let cellsRead = 0;
    for (let attribute = 0; attribute < positive.length; attribute++) {
      cellsRead += this.#lowerObjects(extent, height, attribute, false, positive[attribute]);
      cellsRead += this.#lowerObjects(extent, height, attribute, true, negative[attribute]);
      if (4 * cellsRead < extent.length) continue;
      height = heightOf(extent);
      cellsRead = 0;
    }
    return extent;
  }

  /** min_x X(x) → I(x,a), or the same of 1 − I. No X(x) exceeds `height`. */
  #leastOverObjects(extent: FuzzySet, height: number, attribute: number, negated: boolean): number {
    const logic = this.#logic;
    const degrees = this.#degrees;
    const ranked = this.#ranking.objects;
    const first = attribute * extent.length;
    const floor = this.#floorOf(attribute, negated);
    const slack = this.#ranking.slack[attribute];
    const step = negated ? -1 : 1;
    let least = 1;
    for (let left = extent.length, rank = negated ? first + left - 1 : first; left > 0; left--, rank += step) {
      const object = ranked[rank];
      const degree = negated ? complementDegree(degrees[first + object]) : degrees[first + object];
      if (implies(logic, height, Math.max(floor, degree - slack)) >= least) break;
      least = Math.min(least, implies(logic, extent[object], degree));
    }
    return least;
  }

  /** Lowers each X(x) to `demand` → I(x,a), or the same of 1 − I, and returns the number of cells read. */
  #lowerObjects(extent: FuzzySet, height: number, attribute: number, negated: boolean, demand: number): number {
    const logic = this.#logic;
    const degrees = this.#degrees;
    const ranked = this.#ranking.objects;
    const first = attribute * extent.length;
    const floor = this.#floorOf(attribute, negated);
    const slack = this.#ranking.slack[attribute];
    const step = negated ? -1 : 1;
    let read = 0;
    for (let rank = negated ? first + extent.length - 1 : first; read < extent.length; read++, rank += step) {
      const object = ranked[rank];
      const degree = negated ? complementDegree(degrees[first + object]) : degrees[first + object];
      if (implies(logic, demand, Math.max(floor, degree - slack)) >= height) break;
      extent[object] = Math.min(extent[object], implies(logic, demand, degree));
    }
    return read;
  }

  #floorOf(attribute: number, negated: boolean): number {
    return negated ? complementDegree(this.#ranking.highest[attribute]) : this.#ranking.lowest[attribute];
  }
}
