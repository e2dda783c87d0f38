import { counted, type DisplayTable, LimitError, printable, textTable } from '@triway/core';
import { writeOutput } from '../output.ts';
import { type Destination, type Part, writeReport } from '../scales/report.ts';

/** A list that may be too long to hold, between what is known before it and what is known after it. */
export interface Listing<Item> {
  readonly opening: { readonly fields: object; readonly sentence: string };
  /** The list's field in JSON, which is also the plural of what it holds. */
  readonly key: string;
  /** None is empty. */
  readonly batches: AsyncGenerator<Item[]>;
  compare(left: Item, right: Item): number;
  table(items: readonly Item[]): DisplayTable;
  /** An item of a long list, which cannot be aligned. */
  line(item: Item): string;
  closing(count: number): { readonly fields: object; readonly parts: readonly Part[] };
}

/** A list of up to this many items is sorted and aligned. A longer one is streamed in the order of the search. */
const SHORT_LIST = 200;
const MOST_IN_DOCUMENT = 10_000;
const CHARACTERS_A_WRITE = 1 << 16;

export async function writeListing<Item>(destination: Destination, listing: Listing<Item>): Promise<void> {
  const { opening, key, batches } = listing;
  const isDocument = destination.format === 'md' || destination.format === 'tex';
  const most = isDocument ? MOST_IN_DOCUMENT : SHORT_LIST;
  try {
    const held: Item[] = [];
    for (let next = await batches.next(); !next.done; next = await batches.next()) {
      if (held.push(...next.value) <= most) continue;
      if (isDocument)
        throw new LimitError(
          `found over ${counted(most, key, key)} for one table; give --limit, or write .txt or .json`,
        );
      return await writeOutput(destination.path, streamed(listing, destination.format === 'json', held));
    }
    held.sort(listing.compare);
    const { fields, parts } = listing.closing(held.length);
    const table = held.length > 0 && destination.format !== 'json' ? [listing.table(held)] : [];
    await writeReport(destination, { ...opening.fields, [key]: held, ...fields }, [
      opening.sentence,
      ...table,
      ...parts,
    ]);
  } finally {
    await batches.return(undefined);
  }
}

/** If the search fails, the JSON is left unclosed and the text has no closing lines, so neither looks whole. */
async function* streamed<Item>(listing: Listing<Item>, isJson: boolean, first: Item[]): AsyncGenerator<string> {
  const { opening, key } = listing;
  const shown = (items: Item[]): string =>
    isJson
      ? `,${JSON.stringify(items).slice(1, -1)}`
      : items.map((item) => `${printable(listing.line(item))}\n`).join('');
  yield isJson
    ? JSON.stringify({ ...opening.fields, [key]: first }).slice(0, -']}'.length)
    : `${printable(opening.sentence)}\n\n${shown(first)}`;
  let count = first.length;
  let pending = '';
  for await (const items of listing.batches) {
    count += items.length;
    pending += shown(items);
    if (pending.length < CHARACTERS_A_WRITE) continue;
    yield pending;
    pending = '';
  }
  const { fields, parts } = listing.closing(count);
  const text = parts.map((part) => `\n${typeof part === 'string' ? `${printable(part)}\n` : textTable(part)}`);
  yield pending + (isJson ? `],${JSON.stringify(fields).slice(1)}\n` : text.join(''));
}
