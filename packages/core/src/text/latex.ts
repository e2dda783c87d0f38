import { type DisplayTable, numericColumns, printable } from './text-table.ts';

/** How LaTeX spells the characters that it would otherwise obey, or set as something else. None needs a package. */
export const LATEX_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...[...'&%$#_{}'].map((character): [string, string] => [character, `\\${character}`]),
  // After the \\ that ends a row, a bracket or a star would be taken for its argument.
  ...[...'[]*'].map((character): [string, string] => [character, `{${character}}`]),
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  ['`', '\\textasciigrave{}'],
  ['×', '$\\times$'],
  ['∅', '$\\emptyset$'],
  ['≤', '$\\leq$'],
  ['≥', '$\\geq$'],
  ['¬', '$\\neg$'],
  ['→', '$\\rightarrow$'],
  ['∧', '$\\wedge$'],
  ['∨', '$\\vee$'],
]);

/** Text that shows as it is, on one line, in a LaTeX paragraph or table cell. Chinese needs a package such as ctex. */
export function escapeLatex(text: string): string {
  const spelled = Array.from(printable(text), (character) => LATEX_SPELLINGS.get(character) ?? character).join('');
  // Two hyphens or apostrophes would join into a dash or a quotation mark.
  return spelled.replace(/([-'])(?=\1)/g, '$1{}');
}

/** A `tabular` with the rules of the booktabs package, and numbers flush right. Each line ends in a newline. */
export function latexTable(table: DisplayTable): string {
  const lineOf = (row: readonly (string | number)[]): string =>
    `${row.map((cell) => escapeLatex(String(cell))).join(' & ')} \\\\\n`;
  const alignment = numericColumns(table).map((isNumeric) => (isNumeric ? 'r' : 'l'));
  const head = `\\begin{tabular}{${alignment.join('')}}\n\\toprule\n${lineOf(table.header)}\\midrule\n`;
  return `${head}${table.rows.map(lineOf).join('')}\\bottomrule\n\\end{tabular}\n`;
}
