import { type FormalContext, LimitError, type Table, UsageError } from '@triway/core';
import { tableOfContext } from './crosses.ts';
import { writeWhole } from './files/write-whole.ts';
import type { Format, Written } from './formats/format.ts';
import { FORMATS, formatByName } from './formats/index.ts';
import { checkCells } from './limits.ts';

export interface WriteOptions {
  /** `cxt`, `csv`, `tsv`, `fimi`, `json`, `markdown` or `latex`. By default the extension tells. */
  readonly format?: string;
  /** The most cells that a written table may have. The default is 2²⁸. */
  readonly maxCells?: number;
}

/** How a file was written. */
export interface Writing {
  readonly file: string;
  readonly format: string;
  /** What the format could not hold, such as the names in FIMI. Show these to the user. */
  readonly losses: readonly string[];
}

/** A format that can be written, ready for use. */
interface Writer extends Format {
  readonly name: string;
}

/**
 * Writes a context whole or not at all, in the format of the path's extension.
 *
 * @throws InputError if the format would change a cell or a name; UsageError if it or the file cannot be written.
 * @example const { losses } = await writeContext('planets.dat', context)
 */
export async function writeContext(path: string, context: FormalContext, options: WriteOptions = {}): Promise<Writing> {
  const writer = await writerFor(path, options.format);
  return save(path, writer, spell(context, writer, options));
}

/**
 * Writes a many-valued table as CSV, TSV, Markdown or LaTeX, with its values as they are.
 *
 * @throws UsageError if the format holds cross tables alone; otherwise as {@link writeContext}.
 */
export async function writeTable(path: string, table: Table, options: WriteOptions = {}): Promise<Writing> {
  const writer = await writerFor(path, options.format);
  return save(path, writer, spell(table, writer, options));
}

/** The text that {@link writeContext} or {@link writeTable} would write. */
export async function formatAs(format: string, content: FormalContext | Table): Promise<Written> {
  return spell(content, await writerFor('text', format), {});
}

export async function writerFor(path: string, given?: string): Promise<Writer> {
  const writable = 'cxt, csv, tsv, fimi (.dat), json, markdown (.md) or latex (.tex)';
  const name = formatByName(path, given, `expected ${writable}`);
  const writer: Writer = { ...(await FORMATS[name].load()), name };
  if (writer.writeContext || writer.writeTable) return writer;
  throw new UsageError(`${path}: ${name} can be read but not written; expected ${writable}`);
}

export function spell(content: FormalContext | Table, writer: Writer, options: WriteOptions): Written {
  const { name, writeContext: ofContext, writeTable: ofTable } = writer;
  try {
    if (ofContext && !('columns' in content)) return ofContext(content);
    if (!ofTable) throw new UsageError(`${name} holds cross tables alone; scale the table first`);
    if ('columns' in content) return ofTable(content);
    checkCells(
      { file: undefined, height: content.objects.length, width: content.attributes.length, isTable: true },
      options,
    );
    return ofTable(tableOfContext(content));
  } catch (error) {
    const isTooLong =
      error instanceof Error && /Invalid string length|Cannot create a string longer/.test(error.message);
    throw isTooLong
      ? new LimitError(`as ${name} the table is past the limit of 512 MB; write a shorter format`)
      : error;
  }
}

export async function save(path: string, writer: Writer, { text, losses }: Written): Promise<Writing> {
  await writeWhole(path, text);
  return { file: path, format: writer.name, losses };
}
