import Papa from 'papaparse';
import type { Row } from './study.ts';

/** Rows as CSV, under every column that any of them has. Text that a spreadsheet would run gets a leading `'`. */
export function resultsCsv(rows: readonly Row[], leading: readonly string[] = []): string {
  const fields = [...new Set([...leading, ...rows.flatMap(Object.keys)])];
  const data = rows.map((row) => fields.map((field) => (Object.hasOwn(row, field) ? row[field] : null)));
  // The library's own pattern misses a formula that spans lines.
  return `${Papa.unparse({ fields, data }, { newline: '\n', escapeFormulae: /^[=+\-@\t\r]/ })}\n`;
}
