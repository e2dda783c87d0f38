import type { Viz } from '@viz-js/viz';
import type { Slot } from './rows.ts';

let engine: Promise<Viz> | undefined;

/** Orders each row as Graphviz's dot does, for few crossings. Every line must join two adjacent rows. */
export async function orderByGraphviz(rows: readonly Slot[][]): Promise<void> {
  const slots = rows.flat();
  const ids = new Map(slots.map((slot, id) => [slot, id]));
  const lines = slots.flatMap((slot, id) => slot.below.map((lower) => `${id}->${ids.get(lower)}`));
  // Only the order is wanted, so no time goes into curves or coordinates.
  const source = `digraph{splines=none;nslimit=0;node[shape=point];${[...slots.keys(), ...lines].join(';')}}`;
  engine ??= import('@viz-js/viz').then(({ instance }) => instance());
  const plain = (await engine).renderString(source, { format: 'plain' });
  for (const [, id, x] of plain.matchAll(/^node (\d+) (\S+)/gm)) slots[Number(id)].x = Number(x);
  for (const row of rows) row.sort((left, right) => left.x - right.x);
}
