import { FuzzyContext } from '@triway/core';
import { allLists, allMatrices, defineLaw, type Law, type Matrix, matrices } from '@triway/laws';
import fc from 'fast-check';
import type { Degrees } from '../named-sides.ts';
import { fuzzyOperators } from '../operators.ts';
import { fuzzyConcepts } from '../whole-lattice.ts';
import { degrees } from './cases.ts';
import { OURS } from './sources.ts';

interface ChainCase extends Matrix<number> {
  readonly chain: number;
}

const cases = {
  small: (): ChainCase[] =>
    Array.from(allMatrices([0, 0.5, 1], { objects: 2, attributes: 2 }), (table) => ({ ...table, chain: 2 })),
  random: fc
    .constantFrom(1, 2, 3, 4)
    .chain((chain) => matrices(degrees(chain), { objects: 3, attributes: 3 }).map((table) => ({ ...table, chain }))),
};

/** Thirds come back from the operators with a rounding error in the last digit. */
function keyOf(granule: unknown): string {
  return JSON.stringify(granule, (_, value) => (typeof value === 'number' ? value.toFixed(9) : value));
}

export const latticeLaws: readonly Law[] = (['lukasiewicz', 'goedel'] as const).flatMap((logic) =>
  (['oe', 'ae'] as const).map((kind) =>
    defineLaw({
      name: `fuzzy3w/${logic}/chain-scaling-finds-every-${kind}-concept`,
      statement: 'The concepts of the scaled cross table are, once each, the closures of all fuzzy sets over the chain',
      ...OURS,
      cases,
      conclusion(example: ChainCase): boolean {
        const { chain } = example;
        const context = FuzzyContext.fromRows(example);
        const operators = fuzzyOperators(context, { logic, kind });
        const names = kind === 'oe' ? context.objects : context.attributes;
        const steps = Array.from({ length: chain + 1 }, (_, step) => step / chain);
        const closures = Array.from(allLists(steps, names.length), (values) => {
          const set: Degrees = Object.fromEntries(names.map((name, at) => [name, values[at]]));
          const extent = operators.extentOf(kind === 'oe' ? operators.intentOf(set) : set);
          return keyOf({ extent, intent: operators.intentOf(extent) });
        });
        const found = Array.from(fuzzyConcepts(context, { logic, kind, chain }), keyOf);
        return keyOf(found.sort()) === keyOf([...new Set(closures)].sort());
      },
    }),
  ),
);
