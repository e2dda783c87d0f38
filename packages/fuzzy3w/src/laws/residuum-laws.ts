import { UsageError } from '@triway/core';
import { allCluedTables, GALOIS_LAWS, type Law, LEARNING_LAWS, lawsOfFamily } from '@triway/laws';
import { type Implication, residuumConnection } from '../definition.ts';
import { degrees, type FuzzyCase, fuzzyClues, openWith } from './cases.ts';

export interface ResiduumLawOptions {
  /** Goes before each law's name. */
  readonly name: string;
  /** The degrees tried are 0, 1/n, …, 1. A power of two keeps sums and differences exact in doubles. Default: 8. */
  readonly steps?: number;
}

/**
 * The laws of a Galois connection and of learning, for the fuzzy three-way operators of any implication. The small
 * cases are a table of one cell with every degree in the cell, the extent and the intent; the others are random tables.
 *
 * @example testLaws(test, residuumLaws((a, b) => (a <= b ? 1 : Math.max(1 - a, b)), { name: 'fodor' }))
 */
export function residuumLaws(implies: Implication, { name, steps = 8 }: ResiduumLawOptions): Law<FuzzyCase>[] {
  if (!Number.isInteger(steps) || steps < 1) throw new UsageError(`steps is ${steps}, expected a whole number from 1`);
  const chain = Array.from({ length: steps + 1 }, (_, step) => step / steps);
  const values = { cell: chain, object: chain, attribute: chain.map((degree) => [degree, 0] as const) };
  return lawsOfFamily([...GALOIS_LAWS, ...LEARNING_LAWS], {
    name,
    source: name,
    provenance: 'ours',
    cases: {
      small: () => allCluedTables(values, { objects: 1, attributes: 1 }),
      random: fuzzyClues({ cell: degrees(steps) }),
    },
    open: openWith((context) => residuumConnection(context, implies)),
  });
}
