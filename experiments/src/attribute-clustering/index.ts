import type { Block, Plan, Settings, Study } from '@triway/harness';
import { publicTables } from '../public-tables.ts';
import { type ExampleRow, exampleBlocks, exampleCells } from './examples.ts';
import { type SweepRow, sweepBlocks, sweepCells } from './sweep.ts';

type Row = ExampleRow | SweepRow;

export const study: Study<Row> = {
  name: 'attribute-clustering',
  title: 'Three-way concepts under attribute clustering',
  summary:
    'Reruns the examples of Zhang and Wang on a rebuilt table, with the lattices before and after, and charts the ' +
    'number of concepts against the rebuilt constraint indexes as the thresholds vary on real tables.',
  async plan(settings: Settings): Promise<Plan<Row>> {
    const { sets, ...sources } = await publicTables(['zoo', 'house-votes-84'], settings);
    return { cells: [...exampleCells(), ...sweepCells(sets)], ...sources };
  },
  report: async (rows: readonly Row[]): Promise<Block[]> => {
    const { results, lattices } = await exampleBlocks(rows.filter((row) => row.part === 'examples'));
    return [...results, ...sweepBlocks(rows.filter((row) => row.part === 'sweep')), ...lattices];
  },
};
