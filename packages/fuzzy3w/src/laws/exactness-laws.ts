import { FuzzyContext, type Granule, learnConcepts, Table, type ThreeWay } from '@triway/core';
import { defineLaw, type Law } from '@triway/laws';
import fc from 'fast-check';
import { fuzzyConnection } from '../connection.ts';
import { residuumConnection } from '../definition.ts';
import { fuzzify, type Normalization } from '../fuzzify.ts';
import { implies, LOGICS, type Logic, sameDegree } from '../logic.ts';
import { asFuzzySet, degrees, type FuzzyCase, fuzzyCases, fuzzyClues, granuleOf } from './cases.ts';
import { type ExactSet, exactConnection } from './exact.ts';
import { minus, over, toNumber, typedDecimal } from './rational.ts';
import { OURS } from './sources.ts';

interface Setting {
  readonly logic: Logic;
  readonly oneSided: boolean;
  readonly normalize?: Normalization;
}

function learnsExactly(example: FuzzyCase, setting: Setting): boolean {
  const context = fuzzify(Table.fromRows(example), setting);
  const learned = learnConcepts(fuzzyConnection(context, setting), granuleOf(example.clue, asFuzzySet));
  const exact = learnConcepts(
    exactConnection(exactRows(example, setting), { ...setting, width: example.attributes.length }),
    granuleOf(example.clue, (set): ExactSet => set.map(typedDecimal)),
    { method: 'literal' },
  );
  return (
    learned.length === exact.length &&
    learned.every((concept, at) => {
      const expected = allDegrees(exact[at]).map(toNumber);
      const isClose = allDegrees(concept).every((degree, index) => Math.abs(degree - expected[index]) <= 1e-9);
      return isClose && `${concept.routes}` === `${exact[at].routes}`;
    })
  );
}

function exactRows({ rows }: FuzzyCase, { normalize }: Setting): ExactSet[] {
  return rows.map((row) =>
    row.map((cell, attribute) => {
      if (!normalize) return typedDecimal(cell);
      const column = rows.map((other) => other[attribute]);
      const zero = typedDecimal(normalize === 'max' ? 0 : Math.min(...column));
      return over(minus(typedDecimal(cell), zero), minus(typedDecimal(Math.max(...column)), zero));
    }),
  );
}

function allDegrees<Degree>({ extent, intent }: Granule<Iterable<Degree>, ThreeWay<Iterable<Degree>>>): Degree[] {
  return [...extent, ...intent.positive, ...intent.negative];
}

/** Few distinct values with small ranges, so that scaled degrees such as thirds tie across columns. */
const measurements = fc.constantFrom(0, 1, 2, 3, 6, 7, 0.1, 0.3, 1000.1, 1000.2, 1000.4);

function lawsOfLogic(logic: Logic): Law[] {
  const statement = 'Learning gives the distinct concepts and routes of exact arithmetic, each degree within 1e-9';
  return [
    ...[false, true].map((oneSided) =>
      defineLaw({
        ...OURS,
        name: `fuzzy3w/${logic}/${oneSided ? 'one-sided/' : ''}learning-is-exact`,
        statement,
        cases: fuzzyCases({ oneSided }),
        conclusion: (example) => learnsExactly(example, { logic, oneSided }),
      }),
    ),
    ...(['max', 'minmax'] as const).map((normalize) =>
      defineLaw({
        ...OURS,
        name: `fuzzy3w/${logic}/learning-is-exact-after-${normalize}`,
        statement: `${statement}, on scaled columns that are not constant`,
        cases: { random: fuzzyClues({ cell: measurements, object: degrees(10), attribute: degrees(10) }) },
        hypothesis: ({ rows, attributes }) => attributes.every((_, a) => rows.some((row) => row[a] !== rows[0][a])),
        conclusion: (example) => learnsExactly(example, { logic, oneSided: false, normalize }),
      }),
    ),
    defineLaw({
      ...OURS,
      name: `fuzzy3w/${logic}/kernel-equals-the-definition`,
      statement: 'Stopping early in ranked columns gives the minima over all cells, also on tall tables',
      cases: { random: fuzzyClues({ cell: degrees(1000) }, { objects: 60, attributes: 6 }) },
      conclusion(example) {
        const context = FuzzyContext.fromRows(example);
        const clue = granuleOf(example.clue, asFuzzySet);
        const definition = residuumConnection(context, (a, b) => implies(logic, a, b));
        const [fast, plain] = [fuzzyConnection(context, { logic }), definition].map((connection) =>
          learnConcepts(connection, clue).flatMap(allDegrees),
        );
        return fast.length === plain.length && fast.every((degree, index) => sameDegree(logic, degree, plain[index]));
      },
    }),
  ];
}

export const exactnessLaws: readonly Law[] = LOGICS.flatMap(lawsOfLogic);
