import { fullBitSet, hasBit, wordsFor } from '../sets/index.ts';
import { lowestBit, sizeAt } from './words.ts';

/** Absorption only saves time, and is quadratic. So only this many of the smallest edges absorb others. */
const MOST_ABSORBERS = 2048;

/** The packed edges, smallest first, less those that contain one of the smallest. The hitting sets are the same. */
export function absorb(edges: Int32Array, words: number): Int32Array {
  const order = orderBySize(edges, words);
  const stride = wordsFor(order.length);

  // By vertex: the set of the edges that hold it, so that 32 edges are tested at once.
  const holders = new Int32Array(32 * words * stride);
  order.forEach((at, edge) => {
    for (const vertex of verticesAt(edges, at, words)) holders[vertex * stride + (edge >> 5)] |= 1 << edge;
  });

  const remaining = fullBitSet(order.length);
  const kept = new Int32Array(edges.length);
  let count = 0;
  order.forEach((at, edge) => {
    if (!hasBit(remaining, edge)) return;
    for (let word = 0; word < words; word++) kept[count * words + word] = edges[at + word];
    if (count++ >= MOST_ABSORBERS) return;
    const columns = verticesAt(edges, at, words).map((vertex) => vertex * stride);
    for (let word = edge >> 5; word < stride; word++) {
      let supersets = remaining[word];
      for (let index = 0; supersets !== 0 && index < columns.length; index++) {
        supersets &= holders[columns[index] + word];
      }
      remaining[word] &= ~supersets;
    }
  });
  return kept.slice(0, count * words);
}

/** Where each edge starts, by a stable counting sort on size. */
function orderBySize(edges: Int32Array, words: number): Int32Array {
  const starts = new Int32Array(32 * words + 2);
  for (let at = 0; at < edges.length; at += words) starts[sizeAt(edges, at, words) + 1]++;
  for (let size = 1; size < starts.length; size++) starts[size] += starts[size - 1];
  const order = new Int32Array(edges.length / words);
  for (let at = 0; at < edges.length; at += words) order[starts[sizeAt(edges, at, words)]++] = at;
  return order;
}

function verticesAt(edges: Int32Array, at: number, words: number): number[] {
  const vertices: number[] = [];
  for (let word = 0; word < words; word++) {
    for (let rest = edges[at + word]; rest !== 0; rest &= rest - 1) vertices.push(32 * word + lowestBit(rest));
  }
  return vertices;
}
