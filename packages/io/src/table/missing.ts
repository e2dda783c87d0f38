import type { Column } from '@triway/core';

export const TREATMENTS = { value: 'value', drop: 'drop' } as const;

/** The number of missing cells, and by row whether it has one. */
export function findMissing(
  columns: readonly Column[],
  height: number,
): { missingCells: number; isIncomplete: Uint8Array } {
  const isIncomplete = new Uint8Array(height);
  let missingCells = 0;
  for (const { codes, missing } of columns) {
    for (const code of missing) {
      for (let row = codes.indexOf(code); row >= 0; row = codes.indexOf(code, row + 1)) {
        isIncomplete[row] = 1;
        missingCells++;
      }
    }
  }
  return { missingCells, isIncomplete };
}

/** A column in which the missing mark is one more value. That is neither a number nor a mark, so it becomes text. */
export function withMissingAsValue(column: Column): Column {
  if (column.missing.size === 0) return column;
  return { ...column, type: 'text', numbers: column.numbers.map(() => Number.NaN), missing: new Set() };
}

/** A column without some rows, which include its missing cells, and without the values that only they had. */
export function withoutRows(column: Column, isDropped: Uint8Array): Column {
  const newCodes = new Int32Array(column.numbers.length).fill(-1);
  const oldCodes: number[] = [];
  const codes = column.codes
    .filter((_, row) => !isDropped[row])
    .map((code) => {
      if (newCodes[code] < 0) newCodes[code] = oldCodes.push(code) - 1;
      return newCodes[code];
    });
  let values: string[] | undefined;
  return {
    name: column.name,
    type: column.type,
    codes,
    get values(): readonly string[] {
      values ??= oldCodes.map((code) => column.values[code]);
      return values;
    },
    numbers: Float64Array.from(oldCodes, (code) => column.numbers[code]),
    missing: new Set(),
  };
}
