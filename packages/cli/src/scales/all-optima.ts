import { counted, type HittingSetBatch, LimitError, printable, textTable } from '@triway/core';
import { countHittingSetsInThreads, hittingSetBatchesInThreads } from '@triway/core/threads';
import type { ScaleSelection } from '@triway/multiscale';
import { writeOutput } from '../output.ts';
import { type SearchFlags, withSearch } from '../search-options.ts';
import { type Destination, inBatches, jsonEndingIn, writeReport } from './report.ts';
import type { Summary } from './summary.ts';

/** A document's table is held whole, unlike text and JSON. */
const MOST_IN_DOCUMENT = 10_000;

type Batches = AsyncIterable<number[][]>;

export async function writeCount(selection: ScaleSelection, flags: SearchFlags, { path }: Destination): Promise<void> {
  const count = await withSearch({ label: 'Counting' }, flags, (options) =>
    countHittingSetsInThreads(selection.hypergraph(options), options),
  );
  await writeOutput(path, [`${count}\n`]);
}

export function writeOptima(
  selection: ScaleSelection,
  { fields, sentence }: Summary,
  flags: SearchFlags,
  destination: Destination,
): Promise<void> {
  const { format, path } = destination;
  const { limit, shard } = flags;
  const { attributes: header, coarsest } = selection.table;
  const closing = (count: number): string =>
    `${counted(count, 'optimal combination')}${shard ? ` in shard ${shard.index}/${shard.count}` : ''}` +
    `${count === limit ? '; stopped at the limit' : ''}.`;

  async function* text(batches: Batches): AsyncGenerator<string> {
    const head = textTable({ header, rows: [] });
    const widths = Array.from(head.split('\n')[1].matchAll(/-+/g), ([rule]) => rule.length);
    const cells = coarsest.map((last, at) =>
      Array.from({ length: last + 1 }, (_, k) => String(k).padStart(widths[at])),
    );
    const lineOf = (levels: number[]): string => `${levels.map((k, at) => cells[at][k]).join('  ')}\n`;
    yield `${printable(sentence)}\n\n${head}`;
    let count = 0;
    for await (const batch of batches) {
      count += batch.length;
      yield batch.map(lineOf).join('');
    }
    yield `\n${closing(count)}\n`;
  }

  return withSearch({ label: 'Searching', isPrinting: path === undefined }, flags, async (options) => {
    const batches = combinationsOf(selection, hittingSetBatchesInThreads(selection.hypergraph(options), options));
    if (format === 'json') return writeOutput(path, jsonEndingIn({ ...fields, limit, shard }, 'optimal', batches));
    if (format === 'txt') return writeOutput(path, text(batches));
    const rows = await collect(batches);
    return writeReport(destination, fields, [sentence, { header, rows }, closing(rows.length)]);
  });
}

async function* combinationsOf(selection: ScaleSelection, batches: AsyncIterable<HittingSetBatch>): Batches {
  for await (const batch of batches) yield* inBatches(selection.combinationsIn(batch));
}

async function collect(batches: Batches): Promise<number[][]> {
  const rows: number[][] = [];
  for await (const batch of batches) {
    if (rows.push(...batch) <= MOST_IN_DOCUMENT) continue;
    throw new LimitError(`found over ${MOST_IN_DOCUMENT} optima for one table; give --limit, or write .txt or .json`);
  }
  return rows;
}
