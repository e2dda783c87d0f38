// A. Skowron and C. Rauszer, The discernibility matrices and functions in information systems (1992), with levels.
import { LimitError, UsageError } from '../errors.ts';
import {
  type Checker,
  countHittingSets,
  type HittingSetOptions,
  type Hypergraph,
  minimalHittingSets,
  type SmallestOptions,
  smallestHittingSet,
} from '../hitting-sets/index.ts';
import { edgesOfAllPairs, pairCount } from './all-pairs.ts';
import { coarsenInTurn } from './coarsen.ts';
import { GuardedRows, type LeveledTable } from './guarded-rows.ts';
import { pairChecker } from './pair-checker.ts';

/** By attribute: the index of a level, 0 being the finest. One past its last level means that it is dropped. */
export type Combination = readonly number[];

export interface OptimaOptions extends HittingSetOptions {
  /**
   * Whether to compare all pairs of rows first, or find the pairs that matter during the search. The results are the
   * same, in another order. Default: all pairs for a shard, and for a short table with many optima.
   */
  readonly pairs?: 'all' | 'lazy';
}

/** Sizes of the complete family, in words: up to which it may be the default, and up to which it is built at all. */
const SHORT_FAMILY = 1 << 20;
const LARGEST_FAMILY = 1 << 23;
/** Finding one optimum lazily for so many words of the family costs a small part of building it. */
const WORDS_AN_OPTIMUM = 256;

/**
 * The combinations of levels that preserve a table's decision. One *works* when it keeps what the finest one keeps,
 * and is *optimal* when it works and no coarser one does. There is always an optimum. The size of a combination is
 * the number of attributes that are not at their coarsest level.
 *
 * @example
 * const table = new Discernibility({ rowCount, attributes: columns.map(({ codes }) => [codes]), decision, canDrop: true });
 * const reducts = [...minimalHittingSets(table.hypergraph())]; // here a vertex is an attribute
 */
export class Discernibility {
  readonly #guarded: GuardedRows;
  #complete: Hypergraph | undefined;

  /** Costs one partition of the rows. */
  constructor(table: LeveledTable) {
    this.#guarded = new GuardedRows(table);
  }

  /** The coarsest combination, whether it works or not. */
  get coarsest(): Combination {
    return this.#guarded.coarsest;
  }

  /**
   * The hypergraph whose minimal hitting sets are the optima, for batches and threads; see {@link combinationOf}.
   * With one level to each attribute and `canDrop`, the vertices are the attributes.
   *
   * @throws LimitError if all the pairs are needed, as for a shard, and there are too many.
   */
  hypergraph({ pairs, shard }: OptimaOptions = {}): Hypergraph {
    const guarded = this.#guarded;
    const { chains } = guarded;
    const count = pairCount(guarded);
    const isSharded = shard !== undefined && shard.count > 1;
    const lazy = { ...chains, edges: new Int32Array(0), createChecker: (): Checker => pairChecker(guarded) };
    if (pairs === undefined ? !isSharded && !isWorthCompleting(lazy, count) : pairs === 'lazy') return lazy;
    const most = Math.floor(LARGEST_FAMILY / chains.words);
    if (count > most) {
      const remedy = isSharded ? 'run the search whole, without shards' : 'find the pairs lazily';
      throw new LimitError(`the table has ${count} pairs of rows to compare, and at most ${most} can be; ${remedy}`);
    }
    this.#complete ??= { ...chains, edges: edgesOfAllPairs(guarded) };
    return this.#complete;
  }

  /** The combination that a hitting set of {@link hypergraph} stands for. */
  combinationOf(vertices: readonly number[]): number[] {
    const { coarsest, attributeOf, chains } = this.#guarded;
    const combination = [...coarsest];
    for (const vertex of vertices) combination[attributeOf[vertex]] = chains.chainEnd[vertex] - 1 - vertex;
    return combination;
  }

  /** Every optimal combination, lazily. */
  *optima(options: OptimaOptions = {}): Generator<number[]> {
    for (const vertices of minimalHittingSets(this.hypergraph(options), options)) yield this.combinationOf(vertices);
  }

  count(options: OptimaOptions = {}): number {
    return countHittingSets(this.hypergraph(options), options);
  }

  /** An optimum of the least size. */
  smallest(options: SmallestOptions & Pick<OptimaOptions, 'pairs'> = {}): number[] {
    return this.combinationOf(smallestHittingSet(this.hypergraph(options), options) as number[]);
  }

  /**
   * Undefined if a combination works. Otherwise two rows, ascending, that it confuses and the finest one does not.
   * If there is a decision, they differ in it and in what is preserved of it.
   */
  witness(combination: Combination): [number, number] | undefined {
    const { coarsest } = this;
    const isLevel = (level: number, attribute: number): boolean =>
      Number.isInteger(level) && level >= 0 && level <= coarsest[attribute];
    if (combination.length !== coarsest.length || !combination.every(isLevel)) {
      throw new UsageError(`found the levels (${combination}); expected whole numbers from 0 up to (${coarsest})`);
    }
    const { start, levels } = this.#guarded;
    const columns = combination.flatMap((level, attribute) => levels[attribute][level] ?? []);
    const [pair] = start.refineAll(columns).conflicts(1);
    return pair && this.#guarded.withDifferentDecisions(pair);
  }

  /**
   * One optimum: from the finest combination, each attribute in turn is made as coarse as it can be.
   *
   * @param order The attributes to coarsen first. The others follow in their own order.
   */
  stepwise(order: readonly number[] = []): number[] {
    const stray = order.find((attribute) => this.coarsest[attribute] === undefined);
    if (stray !== undefined) {
      throw new UsageError(`found ${stray} in the order; expected one of ${this.coarsest.length} attributes, from 0`);
    }
    return coarsenInTurn(this.#guarded, [...new Set([...order, ...this.coarsest.keys()])], true);
  }

  /** The attributes that no optimum leaves at their coarsest level: for reducts, the core. No optimum is listed. */
  core(): number[] {
    const attributes = [...this.coarsest.keys()];
    const alone = coarsenInTurn(this.#guarded, attributes, false);
    return attributes.filter((attribute) => alone[attribute] < this.coarsest[attribute]);
  }
}

/** The complete family costs the square of the rows, and then finds each optimum about three times as fast. */
function isWorthCompleting(lazy: Hypergraph, pairs: number): boolean {
  const words = pairs * lazy.words;
  const limit = Math.floor(words / WORDS_AN_OPTIMUM);
  return words <= SHORT_FAMILY && countHittingSets(lazy, { limit }) === limit;
}
