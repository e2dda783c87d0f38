import type { Block, Plan, Settings, Study } from '@triway/harness';
import { publicTables } from '../public-tables.ts';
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
    const { sets, ...data } = await publicTables(REAL_TABLES, settings);
    return { ...data, cells: [claimCell, searchCell, ...timeCells(settings.seed), ...sets.map(tableCell)] };
  },
  report: async (rows: readonly Row[]): Promise<Block[]> => [
    ...(await exampleBlocks(rows.filter((row) => row.part === 'examples'))),
    ...searchBlocks(rows.filter((row) => row.part === 'search')),
    ...timeBlocks(rows.filter((row) => row.part === 'times')),
    ...tableBlocks(rows.filter((row) => row.part === 'tables')),
  ],
};
