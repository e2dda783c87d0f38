import type { Column } from '@triway/core';
import { numberOf } from '../table/numerals.ts';

/**
 * By code: the number that a value spells, or NaN. A column's type cannot tell, since in a few new rows numbers can
 * look like marks, and `--missing value` makes text of them.
 */
export function numbersOf(column: Column): ArrayLike<number> & Iterable<number> {
  return column.type === 'numbers' ? column.numbers : column.values.map(numberOf);
}

/** The code of the `?` that `--missing value` made a value of, or -1. */
export function codeOfMissingValue(column: Column): number {
  return column.type === 'text' && column.missing.size === 0 ? column.values.indexOf('?') : -1;
}
