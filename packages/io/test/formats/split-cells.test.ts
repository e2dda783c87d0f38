import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { splitCells } from '../../src/formats/split-cells.ts';

test('finds the cells that a CSV library wrote', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1",;\t\n 中，！') }).map((text) => text.trim());
  const rows = fc.array(fc.array(cell, { minLength: 2 }));
  const dialect = fc.record({
    delimiter: fc.constantFrom(...',;\t，'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  const property = fc.property(rows, dialect, (written, config) => {
    const utf8 = Buffer.from(Papa.unparse(written, config));
    const sheet = splitCells({ file: 'f', utf8, encoding: 'utf-8' }, config.delimiter);
    const found = sheet.rows().map((row) => Array.from({ length: sheet.widthOf(row) }, (_, at) => sheet.cell(row, at)));
    expect(found).toEqual(written);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
