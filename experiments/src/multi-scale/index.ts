import type { Block, MissingInput, Plan, Settings, Study } from '@triway/harness';
import { type Dataset, DatasetUnavailableError, loadDataset } from '@triway/io';
import { type ExampleRow, exampleBlocks, exampleCells } from './examples.ts';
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
    const loaded = await Promise.all(REAL_TABLES.map((name) => realTable(name, settings)));
    const sets = loaded.filter((set) => 'table' in set);
    return {
      cells: [...exampleCells(), ...missCells(seed), ...foldCells(sets, seed), ...timeCells(seed)],
      inputs: sets.map(({ name, sha256, credit }) => ({ name, sha256, credit })),
      missing: loaded.filter((set) => 'reason' in set),
      warnings: sets.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`)),
    };
  },
  report: (rows: readonly Row[]): Block[] => [
    ...exampleBlocks(rows.filter((row) => row.part === 'examples')),
    ...missBlocks(rows.filter((row) => row.part === 'misses')),
    ...generalisationBlocks(rows.filter((row) => row.part === 'generalisation')),
    ...timeBlocks(rows.filter((row) => row.part === 'times')),
  ],
};

async function realTable(name: string, settings: Settings): Promise<Dataset | MissingInput> {
  try {
    return await loadDataset(name, settings);
  } catch (error) {
    if (error instanceof DatasetUnavailableError) return { name, reason: error.message };
    throw error;
  }
}
