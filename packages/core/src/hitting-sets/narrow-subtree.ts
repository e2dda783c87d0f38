import { sizeOf } from '../sets/index.ts';
import type { BatchWriter } from './batch.ts';
import type { Chains } from './hypergraph.ts';
import type { SearchTree } from './search-tree.ts';
import { MOST_ENTRIES, WordSearch } from './word-search.ts';
import { lowestBit, toggle } from './words.ts';

/** Hands the branches of a node with few candidates to the one-word search, renumbering the vertices both ways. */
export class NarrowSubtree {
  readonly #tree: SearchTree;
  readonly #chains: Chains;
  readonly #search = new WordSearch();
  /** By bit of the one word: its vertex. */
  readonly #vertexOf = new Int32Array(32);

  constructor(tree: SearchTree, chains: Chains) {
    this.#tree = tree;
    this.#chains = chains;
  }

  get isRunning(): boolean {
    return this.#search.isRunning;
  }

  /** Takes over the branches of the present node, if it is small enough. `advance` must follow at once. */
  start(): boolean {
    const { node, lists } = this.#tree;
    const { criticalFrom, openFrom, openTo, candidates, branches } = node;
    const entryCount = openTo - criticalFrom;
    if (entryCount > MOST_ENTRIES || sizeOf(candidates) + node.branchCount > 32) return false;

    const { input } = this.#search;
    const { stack, edges } = lists;
    const openCount = openTo - openFrom;
    input.fill(0, 0, entryCount);
    let width = 0;
    let narrowBranches = 0;
    let stronger = 0;
    for (let word = 0; word < lists.words; word++) {
      const live = candidates[word] | branches[word];
      if (live === 0) continue;
      const gather = gatherer(live);
      for (let at = openFrom; at < openTo; at++) input[at - openFrom] |= gather(edges[stack[at] + word]) << width;
      for (let head = criticalFrom; head < openFrom; head += 1 + stack[head]) {
        const shift = openCount - criticalFrom;
        input[head + shift] = stack[head];
        for (let at = head + 1; at <= head + stack[head]; at++)
          input[at + shift] |= gather(edges[stack[at] + word]) << width;
      }
      narrowBranches |= gather(branches[word]) << width;
      for (let rest = live; rest !== 0; rest &= rest - 1, width++) {
        const vertex = 32 * word + lowestBit(rest);
        this.#vertexOf[width] = vertex;
        if (width > 0 && this.#vertexOf[width - 1] >= this.#chains.chainStart[vertex]) stronger |= 1 << width;
      }
    }
    branches.fill(0);
    const all = -1 >>> (32 - width);
    this.#search.start({ candidates: all ^ narrowBranches, branches: narrowBranches, stronger, openCount, entryCount });
    return true;
  }

  /** Searches for a while, and returns the work done. */
  advance(batch: BatchWriter): number {
    const { memberSet, members, maxSize } = this.#tree;
    const search = this.#search;
    search.advance(Math.min(33, maxSize - members.length));

    // Neighbouring results differ in few vertices, so only those are renumbered.
    let last = 0;
    for (let index = 0; index < search.foundCount; index++) {
      this.#toggleAll(last ^ search.found[index]);
      last = search.found[index];
      batch.add(memberSet);
    }
    this.#toggleAll(last);
    return search.work;
  }

  #toggleAll(bits: number): void {
    for (let rest = bits; rest !== 0; rest &= rest - 1) toggle(this.#tree.memberSet, this.#vertexOf[lowestBit(rest)]);
  }
}

const moves = new Int32Array(5);
/** A function that packs the bits under a mask at the low end of a word: Warren's "compress" (Hacker's Delight). */
function gatherer(mask: number): (word: number) => number {
  let left = mask;
  let gaps = ~mask << 1;
  for (let round = 0; round < 5; round++) {
    let odd = gaps;
    for (let span = 1; span < 32; span *= 2) odd ^= odd << span;
    moves[round] = odd & left;
    left = (left ^ moves[round]) | (moves[round] >>> (1 << round));
    gaps &= ~odd;
  }
  return (word: number): number => {
    let bits = word & mask;
    bits = (bits & ~moves[0]) | ((bits & moves[0]) >>> 1);
    bits = (bits & ~moves[1]) | ((bits & moves[1]) >>> 2);
    bits = (bits & ~moves[2]) | ((bits & moves[2]) >>> 4);
    bits = (bits & ~moves[3]) | ((bits & moves[3]) >>> 8);
    return (bits & ~moves[4]) | ((bits & moves[4]) >>> 16);
  };
}
