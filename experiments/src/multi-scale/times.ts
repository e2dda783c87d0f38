import { seededRandom } from '@triway/core';
import { type Block, type Cell, type Chart, grid, timed } from '@triway/harness';
import {
  allCombinations,
  MatrixMethod,
  type MultiScaleTable,
  printedAlgorithm,
  ScaleSelection,
} from '@triway/multiscale';
import { timeBySize, timesAsLong } from '../time-chart.ts';
import { GENERATOR, generatedTable } from './generated.ts';

interface Method {
  run(table: MultiScaleTable): unknown;
  /** The sizes past which it would slow the study down. */
  readonly most?: Readonly<Partial<Record<Axis, number>>>;
}

const METHODS: Readonly<Record<string, Method>> = {
  'Algorithm 1, by matrices': {
    run: (table: MultiScaleTable): unknown => printedAlgorithm(new MatrixMethod(table)),
    most: { objects: 200 },
  },
  'Every combination tested': {
    run(table: MultiScaleTable): unknown {
      const selection = new ScaleSelection(table);
      return [...allCombinations(table.coarsest)].filter((k) => selection.works(k));
    },
    most: { objects: 800, attributes: 6 },
  },
  'All optima, by hitting sets': { run: (table: MultiScaleTable): unknown => new ScaleSelection(table).count() },
  'One optimum, stepwise': { run: (table: MultiScaleTable): unknown => new ScaleSelection(table).stepwise() },
};

const SIZES = { objects: [25, 50, 100, 200, 800, 6400], attributes: [3, 4, 5, 6, 8, 10] } as const;
/** Without dropping, the coarsest combination of a wide table would work at once, and leave nothing to search. */
const FIXED = { objects: 30, attributes: 4, drop: true } as const;

type Axis = keyof typeof SIZES;

export type TimeRow = {
  readonly part: 'times';
  readonly axis: Axis;
  readonly size: number;
  readonly method: string;
  readonly milliseconds: number;
};

export function timeCells(seed: number): Cell<TimeRow>[] {
  return (['objects', 'attributes'] as const).flatMap((axis) =>
    grid({ part: ['times'] as const, axis: [axis], size: SIZES[axis] }, ({ size }) => {
      const table = generatedTable(seededRandom(seed, 'times', axis, size), { ...FIXED, [axis]: size });
      return Object.entries(METHODS)
        .filter(([, { most }]) => size <= (most?.[axis] ?? size))
        .map(([method, { run }]) => ({ method, milliseconds: timed(() => run(table)).milliseconds }));
    }),
  );
}

export function timeBlocks(rows: readonly TimeRow[]): Block[] {
  return [
    { kind: 'heading', text: 'Run times' },
    {
      kind: 'text',
      provenance: 'ours',
      text:
        `The paper leaves this comparison to future work. ${GENERATOR} The methods do different jobs: Algorithm 1 ` +
        'gives one answer at most, and is timed whether or not it has one. A line ends where its method would slow the ' +
        'study down. Each point is the median of three runs, and those under a millisecond are noisy.',
    },
    timeChart(rows, 'objects', 'Algorithm 1, by matrices'),
    timeChart(rows, 'attributes', 'Every combination tested'),
  ];
}

function timeChart(all: readonly TimeRow[], axis: Axis, slow: string): Chart {
  const rows = all.filter((row) => row.axis === axis);
  const last = rows.findLast(({ method }) => method === slow) as TimeRow;
  const search = rows.find(({ method, size }) => size === last.size && method.startsWith('All optima')) as TimeRow;
  const other = axis === 'objects' ? 'attributes' : 'objects';
  return {
    kind: 'chart',
    name: `time-by-${axis}`,
    title: `At ${last.size} ${axis}, “${slow}” takes ${timesAsLong(last, search)} times as long as finding all optima`,
    caption: `Tables of ${FIXED[other]} ${other}, with a fourth level that drops an attribute.`,
    provenance: 'ours',
    spec: timeBySize(rows, axis),
  };
}
