import { hasBit, membersOf } from '../sets/index.ts';
import type { Hypergraph } from './hypergraph.ts';
import { toggle } from './words.ts';

/**
 * Some minimal hitting set, in polynomial time, or undefined if there is none. Starting from the strongest vertex of
 * every chain, it weakens each as far as it can, those that hit the fewest edges first; so the set tends to be small.
 */
export function oneHittingSet(graph: Hypergraph): number[] | undefined {
  const { vertexCount, words, edges, chainStart, chainEnd } = graph;
  const checker = graph.createChecker?.();
  const hitBy = Array.from({ length: vertexCount }, (): number[] => []);
  for (let edge = 0; edge * words < edges.length; edge++) {
    for (const vertex of membersOf(edges.subarray(edge * words, (edge + 1) * words))) hitBy[vertex].push(edge);
  }

  const members = new Int32Array(words);
  const hits = new Int32Array(edges.length / words);
  const flip = (vertex: number): void => {
    toggle(members, vertex);
    const change = hasBit(members, vertex) ? 1 : -1;
    for (const edge of hitBy[vertex]) hits[edge] += change;
  };
  const passes = (): boolean => !checker || [...checker(membersOf(members))].length === 0;

  const strongest = [...chainEnd.keys()].filter((vertex) => vertex === chainEnd[vertex] - 1);
  strongest.forEach(flip);
  if (hits.includes(0) || !passes()) return undefined;

  for (const first of strongest.sort((left, right) => hitBy[left].length - hitBy[right].length)) {
    for (let vertex = first; vertex >= chainStart[first]; vertex--) {
      const swapped = vertex > chainStart[first] ? [vertex, vertex - 1] : [vertex];
      swapped.forEach(flip);
      if (hitBy[vertex].every((edge) => hits[edge] > 0) && passes()) continue;
      swapped.forEach(flip);
      break;
    }
  }
  return membersOf(members);
}
