import {
  type Concept,
  conceptLattice,
  concepts,
  countConcepts,
  type FuzzyContext,
  type LatticeOptions,
  type SearchOptions,
} from '@triway/core';
import { type ChainOptions, ChainScaling } from './chain-scaling.ts';
import type { FuzzyGranule, FuzzyKind } from './operators.ts';

export interface FuzzyConceptOptions<Kind extends FuzzyKind = FuzzyKind> extends ChainOptions<Kind> {
  /** Only concepts whose extent's degrees, both halves of a pair included, sum to at least this. */
  readonly minSupport?: number;
}

export interface FuzzyLattice<Kind extends FuzzyKind = FuzzyKind> {
  /** The top first, and every concept before those below it. */
  readonly concepts: readonly FuzzyGranule<Kind>[];
  /** Positions in `concepts`. */
  readonly covers: readonly [lower: number, upper: number][];
}

/**
 * Every fuzzy three-way concept whose degrees lie on a finite chain, lazily (ours).
 *
 * @throws as {@link ChainScaling} and `concepts` do.
 * @example for (const { extent, intent } of fuzzyConcepts(context, { logic: 'goedel', chain: 10 })) …
 */
export function fuzzyConcepts<Kind extends FuzzyKind = 'oe'>(
  context: FuzzyContext,
  options: FuzzyConceptOptions<Kind> & SearchOptions,
): Generator<FuzzyGranule<Kind>> {
  const scaling = new ChainScaling(context, options);
  return granulesOf(scaling, concepts(scaling.crisp, crispOptions(scaling, options)));
}

export function countFuzzyConcepts(context: FuzzyContext, options: FuzzyConceptOptions & SearchOptions): number {
  const scaling = new ChainScaling(context, options);
  return countConcepts(scaling.crisp, crispOptions(scaling, options));
}

/** The concepts of {@link fuzzyConcepts} with their covers, as plain data. */
export function fuzzyLattice<Kind extends FuzzyKind = 'oe'>(
  context: FuzzyContext,
  options: FuzzyConceptOptions<Kind> & Omit<LatticeOptions, 'kind'>,
): FuzzyLattice<Kind> {
  const scaling = new ChainScaling(context, options);
  const lattice = conceptLattice(scaling.crisp, crispOptions(scaling, options));
  return { concepts: [...granulesOf(scaling, lattice.stream())], covers: [...lattice.covers()] };
}

function crispOptions<Options extends FuzzyConceptOptions>(
  scaling: ChainScaling,
  options: Options,
): Omit<Options, 'kind'> & { kind: 'classical'; minSupport: number } {
  return { ...options, kind: 'classical', minSupport: scaling.crispSupport(options.minSupport) };
}

function* granulesOf<Kind extends FuzzyKind>(
  scaling: ChainScaling<Kind>,
  crispConcepts: Iterable<Concept>,
): Generator<FuzzyGranule<Kind>> {
  for (const concept of crispConcepts) yield scaling.granuleOf(concept);
}
