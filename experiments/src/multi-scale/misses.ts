import { seededRandom } from '@triway/core';
import { type Block, type Cell, grid } from '@triway/harness';
import { type MultiScaleTable, printedSteps, ScaleSelection } from '@triway/multiscale';
import { GENERATOR, generatedTable } from './generated.ts';

const OUTCOMES = ['an optimum', 'not optimal', 'no answer'] as const;
const TABLES = 50;
const OBJECTS = 12;

export type MissRow = {
  readonly part: 'misses';
  readonly algorithm: number;
  readonly attributes: number;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly tables: number;
};

/** The printed steps around the test by partitions, which the laws hold equal to the one by matrices. */
export function printedOutcome(table: MultiScaleTable): MissRow['outcome'] {
  const selection = new ScaleSelection(table);
  const { answer } = printedSteps(table.coarsest, (k) => selection.works(k));
  if (answer === null) return 'no answer';
  return selection.test(answer).isOptimal ? 'an optimum' : 'not optimal';
}

export function missCells(seed: number): Cell<MissRow>[] {
  const axes = { part: ['misses'] as const, algorithm: [1, 2], attributes: [2, 3, 4, 5, 6] };
  return grid(axes, ({ algorithm, attributes }) => {
    const random = seededRandom(seed, 'misses', algorithm, attributes);
    const shape = { objects: OBJECTS, attributes, isConsistent: algorithm === 1 };
    const outcomes = Array.from({ length: TABLES }, () => printedOutcome(generatedTable(random, shape)));
    return OUTCOMES.map((outcome) => ({ outcome, tables: outcomes.filter((seen) => seen === outcome).length }));
  });
}

export function missBlocks(rows: readonly MissRow[]): Block[] {
  const [optimal, notOptimal, none] = OUTCOMES.map((wanted) =>
    rows.reduce((sum, { outcome, tables }) => sum + (outcome === wanted ? tables : 0), 0),
  );
  const total = optimal + notOptimal + none;
  return [
    {
      kind: 'verdict',
      claim: 'Algorithms 1 and 2 converge to an optimal scale combination.',
      provenance: 'printed',
      finding: optimal === total ? 'holds' : 'refuted',
      evidence: `On ${total} random tables they gave an optimum ${optimal} times, a combination that is not optimal ${notOptimal} times, and no answer ${none} times.`,
    },
    { kind: 'heading', text: 'How often the printed algorithms miss' },
    {
      kind: 'text',
      provenance: 'ours',
      text:
        `Each bar is ${TABLES} tables of ${OBJECTS} objects. ${GENERATOR} For Algorithm 2, one row is repeated with the ` +
        'other decision. The rates depend on this recipe: the steps try about m² of the combinations, all near the ' +
        'coarsest, so they do best where coarse levels are enough.',
    },
    {
      kind: 'chart',
      name: 'misses',
      title: `The printed algorithms miss on ${Math.round((100 * (total - optimal)) / total)}% of the random tables`,
      caption:
        'An answer that is not optimal still keeps the positive region. With no answer, the steps ran off their end.',
      provenance: 'ours',
      spec: {
        height: { step: 24 },
        data: {
          values: rows.map(({ algorithm, attributes, outcome, tables }) => ({
            label: `Algorithm ${algorithm}, ${attributes} attributes`,
            order: OUTCOMES.indexOf(outcome),
            outcome,
            tables,
          })),
        },
        mark: 'bar',
        encoding: {
          y: { field: 'label', type: 'nominal', title: null },
          x: { field: 'tables', type: 'quantitative', stack: 'normalize', title: 'Share of the tables' },
          color: {
            field: 'outcome',
            type: 'nominal',
            scale: { domain: [...OUTCOMES], range: ['#0072b2', '#d55e00', '#cccccc'] },
            title: 'Outcome',
          },
          order: { field: 'order' },
        },
      },
    },
  ];
}
