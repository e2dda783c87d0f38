import type { Block, Plan, Settings, Study } from '@triway/harness';
import { publicTables } from '../public-tables.ts';
import { type ExampleRow, exampleBlocks, exampleCells, exampleFigure } from './examples.ts';
import { type FoldRow, foldCells } from './folds.ts';
import { generalisationBlocks } from './generalisation.ts';
import { type MissRow, missBlocks, missCells } from './misses.ts';
import { type TimeRow, timeBlocks, timeCells } from './times.ts';

type Row = ExampleRow | MissRow | FoldRow | TimeRow;

/** The catalogue's numeric tables of under 2,000 rows and at most 60 attributes. */
const REAL_TABLES = ['iris', 'wine', 'breast-cancer-wisconsin', 'ionosphere', 'sonar', 'vehicle', 'winequality-red'];

export const study: Study<Row> = {
  name: 'multi-scale',
  title: 'Multi-scale tables: rules and optimal scales',
  summary:
    'Reruns the examples of Huang, Li, Zhang and Li under each reading of their lost tables, measures how often their ' +
    'two algorithms miss, times the methods, and tests on real tables whether coarser rules generalise better.',
  async plan(settings: Settings): Promise<Plan<Row>> {
    const { seed } = settings;
    const { sets, ...data } = await publicTables(REAL_TABLES, settings);
    return { ...data, cells: [...exampleCells(), ...missCells(seed), ...foldCells(sets, seed), ...timeCells(seed)] };
  },
  report: async (rows: readonly Row[]): Promise<Block[]> => [
    ...exampleBlocks(rows.filter((row) => row.part === 'examples')),
    await exampleFigure(),
    ...missBlocks(rows.filter((row) => row.part === 'misses')),
    ...generalisationBlocks(rows.filter((row) => row.part === 'generalisation')),
    ...timeBlocks(rows.filter((row) => row.part === 'times')),
  ],
};
