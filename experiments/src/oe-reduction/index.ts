import type { Block, MissingInput, Plan, Settings, Study } from '@triway/harness';
import { type Dataset, DatasetUnavailableError, loadDataset } from '@triway/io';
import { type ClaimRow, claimCell, exampleBlocks, type SearchRow, searchBlocks, searchCell } from './examples.ts';
import { REAL_TABLES, type TableRow, tableBlocks, tableCell } from './real-tables.ts';
import { type TimeRow, timeBlocks, timeCells } from './times.ts';

type Row = ClaimRow | SearchRow | TimeRow | TableRow;

export const study: Study<Row> = {
  name: 'oe-reduction',
  title: 'Attribute reduction under OE-consistency',
  summary:
    'Reruns Examples 1 to 4 of Chang, Wei and Peng on a rebuilt table, searches every table that could be their lost ' +
    'one, times their matrix method against one that builds no lattice, and asks whether real tables are OE-consistent.',
  async plan(settings: Settings): Promise<Plan<Row>> {
    const loaded = await Promise.all(REAL_TABLES.map((name) => realTable(name, settings)));
    const sets = loaded.filter((set) => 'table' in set);
    return {
      cells: [claimCell, searchCell, ...timeCells(settings.seed), ...sets.map(tableCell)],
      inputs: sets.map(({ name, sha256, credit }) => ({ name, sha256, credit })),
      missing: loaded.filter((set) => 'reason' in set),
      warnings: sets.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`)),
    };
  },
  report: async (rows: readonly Row[]): Promise<Block[]> => [
    ...(await exampleBlocks(rows.filter((row) => row.part === 'examples'))),
    ...searchBlocks(rows.filter((row) => row.part === 'search')),
    ...timeBlocks(rows.filter((row) => row.part === 'times')),
    ...tableBlocks(rows.filter((row) => row.part === 'tables')),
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
