import { type DisplayTable, numericColumns } from '@triway/core';
import { escapeMarkdown } from './escape.ts';

/** A table in GitHub-flavoured Markdown, with numbers flush right. Each line ends in a newline. */
export function markdownTable(table: DisplayTable): string {
  const [header, ...rows] = [table.header, ...table.rows].map((row) => row.map((cell) => escapeMarkdown(String(cell))));
  const rule = numericColumns(table).map((isNumeric) => (isNumeric ? '---:' : '---'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
