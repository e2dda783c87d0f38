import { UsageError } from '../errors.ts';
import { type Chains, chainsOf } from '../hitting-sets/hypergraph.ts';
import { type Codes, MixedBlocks } from './mixed-blocks.ts';
import { type Partition, partitionOf } from './partition.ts';
import { certainDecisions, generalizedDecisionOf } from './regions.ts';

/** What a coarser view of a table must keep of its decision. */
export type Preserved = 'positive-region' | 'possible-decisions';

/** A table whose attributes each have a chain of levels. */
export interface LeveledTable {
  readonly rowCount: number;
  /** By attribute: its levels, finest first. Each must be a function of the one before, which is not checked here. */
  readonly attributes: readonly (readonly Codes[])[];
  /** Without one, all rows that can be told apart must stay so. */
  readonly decision?: Codes;
  /** Default: the positive region. For a consistent table both mean that it stays consistent. */
  readonly preserve?: Preserved;
  /** Gives each attribute a further level, at which it is dropped. With one level each, the optima are the reducts. */
  readonly canDrop?: boolean;
}

/**
 * A table restated for the search. Whatever is to be preserved becomes a label for each row, such that a combination
 * works exactly when it tells apart all rows with different labels. Each level but an attribute's coarsest becomes a
 * vertex, and each such pair of rows an edge: the vertices at which the two differ.
 */
export class GuardedRows {
  readonly chains: Chains;
  /** By attribute, finest first. */
  readonly levels: LeveledTable['attributes'];
  /** By vertex: its level. */
  readonly columns: readonly Codes[];
  /** By vertex: its attribute. */
  readonly attributeOf: readonly number[];
  /** By attribute: the index of its coarsest level, which is also the length of its chain. */
  readonly coarsest: readonly number[];
  readonly labels: Codes;
  /** The mixed blocks at the coarsest combination, with one row for each class of the finest. */
  readonly start: MixedBlocks;
  readonly #finestBlockOf: Codes;
  readonly #decision: Codes | undefined;

  constructor(table: LeveledTable) {
    const { rowCount, attributes, canDrop = false } = table;
    checkShape(table);
    this.levels = attributes;
    this.coarsest = attributes.map((levels) => levels.length - (canDrop ? 0 : 1));
    this.chains = chainsOf(this.coarsest);
    this.columns = attributes.flatMap((levels, attribute) => levels.slice(0, this.coarsest[attribute]).reverse());
    this.attributeOf = this.coarsest.flatMap((length, attribute) => new Array<number>(length).fill(attribute));

    const finest = partitionOf(
      rowCount,
      attributes.map((levels) => levels[0]),
    );
    this.#finestBlockOf = finest.blockOf;
    this.#decision = table.decision;
    this.labels = labelsOf(finest, table);
    const always = canDrop ? [] : attributes.map((levels) => levels[levels.length - 1]);
    this.start = MixedBlocks.of(finest.firstRows, this.labels).refineAll(always);
  }

  /**
   * Two rows with different labels may share their decision, but then one of them has a twin that does not: a row
   * that is equal to it at the finest combination. The twin takes its place.
   */
  withDifferentDecisions([row, other]: [number, number]): [number, number] {
    const decision = this.#decision;
    const blockOf = this.#finestBlockOf;
    if (decision === undefined || decision[row] !== decision[other]) return [row, other];
    const twin = blockOf.findIndex(
      (block, each) => (block === blockOf[row] || block === blockOf[other]) && decision[each] !== decision[row],
    );
    const kept = blockOf[twin] === blockOf[row] ? other : row;
    return [Math.min(kept, twin), Math.max(kept, twin)];
  }

  /** The edge of two rows: of each chain, the weakest vertex at which they differ. */
  edgeOf(row: number, other: number): number[] {
    const { columns } = this;
    const owners: number[] = [];
    for (let vertex = 0; vertex < columns.length; vertex++) {
      if (columns[vertex][row] === columns[vertex][other]) continue;
      owners.push(vertex);
      vertex = this.chains.chainEnd[vertex] - 1;
    }
    return owners;
  }
}

function labelsOf(finest: Partition, { decision, preserve }: LeveledTable): Codes {
  if (decision === undefined) return finest.blockOf;
  if (preserve === 'possible-decisions') return generalizedDecisionOf(finest, decision).codes;
  return certainDecisions(finest, decision);
}

function checkShape({ rowCount, attributes, decision }: LeveledTable): void {
  const bare = attributes.findIndex((levels) => levels.length === 0);
  if (bare >= 0) throw new UsageError(`attribute ${bare} has no level; expected at least one`);
  const uneven = [...attributes.flat(), decision].find((codes) => codes && codes.length !== rowCount);
  if (uneven)
    throw new UsageError(`found a column of ${uneven.length} cells; expected one for each of ${rowCount} rows`);
}
