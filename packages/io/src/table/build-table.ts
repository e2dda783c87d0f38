import { choose, numberedNames, Table } from '@triway/core';
import type { Format } from '../formats/format.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { checkHeaderRule } from './header-rule.ts';
import { findLayout, type Layout } from './layout.ts';
import { Marks } from './marks.ts';
import { findMissing, TREATMENTS, withMissingAsValue, withoutRows } from './missing.ts';
import { distinctNames, findColumn, startsWithNames } from './naming.ts';
import { Numerals } from './numerals.ts';
import type { Sheet } from './sheet.ts';
import { checkForTotals } from './totals.ts';
import { type Heading, type Typing, typeColumns } from './type-columns.ts';

type Findings = Omit<Reading, 'file' | 'format' | 'encoding'>;

/** The step that every format shares: finds the header and the names, types each column, and builds the table. */
export function buildTable(sheet: Sheet, format: Format, options: ReadOptions): { table: Table; findings: Findings } {
  const typing = { sheet, marks: new Marks(options), numerals: new Numerals(sheet) };
  const missing = options.missing && choose('treatment of missing cells', options.missing, TREATMENTS);
  const layout = findLayout(sheet, options.header ?? format.hasHeader);
  if (options.header === undefined) checkHeaderRule(sheet, layout, typing.marks);
  const { headings, namesAt, ignored, renamed } = chooseColumns(typing, layout, options);

  // A row of delimiters alone is an object only if it needs no name and a blank means "lacks".
  let rows = layout.body;
  let { columns, doesBlankLack } = typeColumns(typing, rows, headings);
  const isCrossTable = doesBlankLack && columns.every(({ type }) => type === 'marks');
  if (namesAt === undefined && isCrossTable && layout.bodyWithBlanks.length > rows.length) {
    rows = layout.bodyWithBlanks;
    columns = typeColumns(typing, rows, headings).columns;
  }
  const naming =
    namesAt === undefined
      ? { names: numberedNames('x', rows.length), renamed: [] }
      : distinctNames(
          rows.map((row) => sheet.cell(row, namesAt)),
          'x',
        );

  if (options.names === undefined) checkForTotals(naming.names, columns, sheet.placeOf(rows[rows.length - 1]));

  const { missingCells, isIncomplete } = findMissing(columns, rows.length);
  const keep = <Item>(items: readonly Item[]): readonly Item[] =>
    missing === 'drop' ? items.filter((_, row) => !isIncomplete[row]) : items;
  if (missing === 'drop' && missingCells > 0) columns = columns.map((column) => withoutRows(column, isIncomplete));
  if (missing === 'value') columns = columns.map(withMissingAsValue);

  const objects = keep(naming.names);
  return {
    table: new Table(objects, columns, { file: sheet.file, rows: keep(rows).map((row) => sheet.lines[row]) }),
    findings: {
      delimiter: sheet.delimiter,
      hasDecimalCommas: typing.numerals.hasDecimalCommas(),
      hasHeader: layout.header !== undefined,
      objects: objects.length,
      columns: columns.length,
      namesColumn: namesAt === undefined ? null : namesAt + 1,
      titleRows: layout.titles.map((row) => sheet.lines[row]),
      ignored,
      renamed: [...renamed, ...naming.renamed],
      missingCells,
      missing: missing ?? 'missing',
      droppedRows: rows.length - objects.length,
    },
  };
}

interface Choice extends Pick<Reading, 'ignored' | 'renamed'> {
  readonly headings: readonly Heading[];
  readonly namesAt: number | undefined;
}

function chooseColumns({ sheet, marks }: Typing, layout: Layout, options: ReadOptions): Choice {
  // Without a header, column k is called ak whether or not the first holds names, so that its name tells its position.
  const given = layout.header ?? numberedNames('a', layout.width);
  const { names, renamed } = distinctNames(given, 'a');
  const ignored = new Set(options.ignore?.map((token) => findColumn(token, names)));
  let namesAt: number | undefined;
  if (options.names === undefined) namesAt = !ignored.has(0) && startsWithNames(sheet, layout, marks) ? 0 : undefined;
  else if (options.names !== false) namesAt = findColumn(options.names, names);

  const headings = names
    .map((name, position) => ({ name, position }))
    .filter(({ position }) => position !== namesAt && !ignored.has(position));
  const kept = new Set(headings.map(({ name }) => name));
  return {
    headings,
    namesAt,
    ignored: [...ignored].map((position) => names[position]),
    renamed: renamed.filter(({ to }) => kept.has(to)),
  };
}
