import { inspect } from 'node:util';
import { UsageError } from '@triway/core';
import type { Plan, Row, Settings, Study } from '../study.ts';
import { CellThread } from './cell-thread.ts';
import { during } from './study-error.ts';

/** Runs the given cells of a plan one by one, and gives each one's rows before it starts the next. */
export async function* runCells(
  study: Study,
  plan: Plan,
  settings: Settings,
  cells: readonly number[],
): AsyncGenerator<[cell: number, rows: Row[]]> {
  const { timeLimit } = study;
  const thread = new CellThread(study, plan, settings);
  const rowsOf = async (cell: number): Promise<Row[]> => {
    if (timeLimit === undefined) return checkedRows(await plan.cells[cell].run());
    return checkedRows(await thread.run(cell, timeLimit)).map((row) => ({ ...row, timedOut: row.timedOut ?? false }));
  };
  try {
    for (const cell of cells) {
      yield [cell, await during(`cell ${JSON.stringify(plan.cells[cell].key)}`, () => rowsOf(cell))];
    }
  } finally {
    await thread.stop();
  }
}

/** Anything else would not come back from a journal as it went in. */
function checkedRows(rows: Row[]): Row[] {
  const isPlain = (value: unknown): boolean => value == null || ['string', 'number', 'boolean'].includes(typeof value);
  const isRow = (row: unknown): boolean =>
    typeof row === 'object' && row !== null && !Array.isArray(row) && Object.values(row).every(isPlain);
  if (Array.isArray(rows) && rows.every(isRow)) return rows;
  const found = inspect(rows, { breakLength: Infinity, compact: true }).slice(0, 120);
  throw new UsageError(`it gave ${found}, expected a list of rows that hold text, numbers, booleans or null`);
}
