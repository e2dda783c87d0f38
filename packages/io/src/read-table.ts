import type { Table } from '@triway/core';
import { decode, readSource, type Source } from './files/read-text.ts';
import { formatOf } from './formats/index.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { buildTable } from './table/build-table.ts';

/** A table, with the account of how it was read. */
export type ReadTable = Table & { readonly reading: Reading };

/**
 * Reads a table from a file, or from standard input if `path` is `-`.
 *
 * Time and memory are linear in the file's size.
 *
 * @throws InputError if the file is absent, malformed or ambiguous; LimitError if it is past `maxInput`.
 * @example const table = await readTable('zoo.data', { ignore: ['last'] })
 */
export async function readTable(path: string, options: ReadOptions = {}): Promise<ReadTable> {
  return tableOf(await readSource(path, options), options);
}

/**
 * Reads a table from a file's text or bytes. `file` is its name in messages, and its extension tells the format.
 *
 * @throws InputError if the content is malformed or ambiguous.
 * @example const table = await parseTable(',a,b\nx1,0.8,0.9\n')
 */
export async function parseTable(
  content: string | Uint8Array,
  options: ReadOptions & { readonly file?: string } = {},
): Promise<ReadTable> {
  const encoding = typeof content === 'string' ? undefined : options.encoding;
  return tableOf(await decode(Buffer.from(content), options.file ?? 'text', encoding), options);
}

function tableOf(source: Source, options: ReadOptions): ReadTable {
  const format = formatOf(source, options.format);
  const { table, findings } = buildTable(format.read(source), format, options);
  return Object.assign(table, {
    reading: { file: source.file, format: format.name, encoding: source.encoding, ...findings },
  });
}
