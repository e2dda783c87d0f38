import { expect, test } from 'vitest';
import { counted, textTable } from '../src/index.ts';

test('aligns wide characters, sets numbers flush right and spells out control characters', () => {
  const rows = [
    ['语文', 5],
    ['a\nb\x1b', 120],
  ];
  expect(textTable({ header: ['name', 'n'], rows })).toBe(
    'name        n\n--------  ---\n语文        5\na\\nb\\x1b  120\n',
  );
});

test('counts in words', () => {
  expect([counted(1, 'row'), counted(0, 'row'), counted(1234567, 'row')]).toEqual([
    '1 row',
    '0 rows',
    '1,234,567 rows',
  ]);
});
