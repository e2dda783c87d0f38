import { InputError, isDegree } from '@triway/core';
import type { Layout } from './layout.ts';
import type { Marks } from './marks.ts';
import { fold, numberOf } from './numerals.ts';
import type { Sheet } from './sheet.ts';

/** What a column's top cell looks like beside the cells below it. */
type Look = 'data' | 'name' | 'recurring text' | 'other text' | 'nothing';

const SAMPLE_ROWS = 200;

/** @throws InputError if the first row is plainly not what the format says that it is. */
export function checkHeaderRule(sheet: Sheet, { header, body, width }: Layout, marks: Marks): void {
  const below = body.slice(header ? 0 : 1, SAMPLE_ROWS);
  const top = header ?? Array.from({ length: width }, (_, column) => sheet.cell(body[0], column));
  const isDistinct = new Set(top).size === top.length;
  const looks = top.map((cell, column) => {
    const cells = below.map((row) => sheet.cell(row, column)).filter((text) => !marks.isMissing(text));
    return marks.isMissing(cell) ? 'nothing' : lookOf(cell, cells, marks, isDistinct);
  });
  const has = (look: Look): boolean => looks.includes(look);
  const place = { file: sheet.file };

  if (header) {
    const hasCorner = top[0] === '' && isDistinct && !top.some((cell) => numberOf(cell) % 1);
    const isAllRecurring = has('recurring text') && !looks.slice(1).includes('other text');
    if (hasCorner || has('name') || !(has('data') || isAllRecurring)) return;
    const remedy = 'give --no-header if it is an object, or --header if it does name the columns';
    throw new InputError(`the first row looks like data, expected a header; ${remedy}`, place);
  }
  if (below.length > 0 && has('name') && !has('data') && !has('recurring text')) {
    const remedy = 'give --header if it names the columns, or --no-header if it is an object';
    throw new InputError(`the first row looks like a header, which this format does not have; ${remedy}`, place);
  }
}

function lookOf(cell: string, below: readonly string[], marks: Marks, isRowDistinct: boolean): Look {
  const value = numberOf(cell);
  const words = below.map(fold);
  if (below.length === 0) {
    if (Number.isFinite(value)) return 'data';
    return !isRowDistinct && marks.familyOf([fold(cell)]) ? 'data' : 'other text';
  }
  if (marks.familyOf(words)) {
    // Columns of marks are often called 1, 2, 3.
    const isNumber = isDegree(value) || (Number.isFinite(value) && !(isRowDistinct && Number.isInteger(value)));
    return isNumber || marks.familyOf([...words, fold(cell)]) ? 'data' : 'name';
  }
  if (below.every((text) => Number.isFinite(numberOf(text)))) return Number.isFinite(value) ? 'data' : 'name';
  return below.includes(cell) ? 'recurring text' : 'other text';
}
