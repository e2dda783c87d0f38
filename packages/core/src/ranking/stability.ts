// Kuznetsov's stability. A subset of an extent has the same intent exactly when, for each attribute outside that intent,
// it holds an object without the attribute: when it meets each such gap.
import type { Concept } from '../lattice/concept.ts';
import { Monitor } from '../search/monitor.ts';
import { checkSearchOptions, type SearchOptions } from '../search/options.ts';
import { type BitSet, sizeOf } from '../sets/bit-set.ts';
import { type Gap, hittingChance } from './hitting-chance.ts';

export interface Stability {
  /** The share of the extent's subsets that have the same intent. On a tall table it is often rounded to 1. */
  readonly stability: number;
  /** −log₂(1 − stability), which tells such values apart. It is infinite only if the intent holds every attribute. */
  readonly logStability: number;
}

/** The bits that are kept below the smaller of the stability and its distance from 1. */
const GUARD_BITS = 64;

/**
 * A concept's stability, without the lattice. It is counted, not sampled; only terms under 2⁻⁶⁴ of the result are left
 * out. For a kind other than `classical` and `oe` it is the stability in the derived context.
 *
 * @throws TimeLimitError, since the worst case takes exponential time.
 */
export function stabilityOf(concept: Concept, options: Pick<SearchOptions, 'timeLimit'> = {}): Stability {
  checkSearchOptions(options);
  return measureStability(concept, new Monitor(options));
}

/**
 * The exact number of the extent's subsets that have the same intent: the stability times 2^|extent|. It may take as
 * long as visiting every concept below this one.
 *
 * @throws TimeLimitError
 */
export function countGenerators(concept: Concept, options: Pick<SearchOptions, 'timeLimit'> = {}): bigint {
  checkSearchOptions(options);
  const monitor = new Monitor(options);
  return hittingChance(gapsOf(concept), sizeOf(concept.rowBits()), () => monitor.check(0));
}

export function measureStability(concept: Concept, monitor: Monitor): Stability {
  const gaps = gapsOf(concept);
  if (gaps.length === 0) return { stability: 1, logStability: Number.POSITIVE_INFINITY };
  // The smallest gap alone is missed with chance 2^−size, and all are met at least as often as if they were disjoint.
  const sizes = gaps.map(({ size }) => size);
  const bitsNearOne = sizes.reduce((least, size) => Math.min(least, size));
  const bitsNearZero = Math.ceil(sizes.reduce((sum, size) => sum - Math.log2(1 - 2 ** -size), 0));
  const bits = Math.max(bitsNearOne, bitsNearZero) + GUARD_BITS;

  const stable = hittingChance(gaps, bits, () => monitor.check(0));
  const [share, exponent] = scientific(stable, bits);
  const stability = share * 2 ** exponent;
  if (stability < 0.5) return { stability, logStability: -Math.log1p(-stability) / Math.LN2 };
  const [restShare, restExponent] = scientific((1n << BigInt(bits)) - stable, bits);
  return { stability, logStability: -restExponent - Math.log2(restShare) };
}

function gapsOf(concept: Concept): Gap[] {
  const extent = concept.rowBits();
  const places = [...extent.keys()].filter((place) => extent[place] !== 0);
  const gapOf = (column: BitSet): Gap => {
    const rows = new Int32Array(places.length);
    for (let at = 0; at < rows.length; at++) rows[at] = extent[places[at]] & ~column[places[at]];
    return { rows, size: sizeOf(rows) };
  };
  return concept.derived.columns.map(gapOf).filter(({ size }) => size > 0);
}

/** count / 2^bits as a number from 1 to 2 and a power of two, since either part alone may be beyond a double. */
function scientific(count: bigint, bits: number): [share: number, exponent: number] {
  const highest = count.toString(2).length - 1;
  return [Number((count << 64n) >> BigInt(highest)) / 2 ** 64, highest - bits];
}
