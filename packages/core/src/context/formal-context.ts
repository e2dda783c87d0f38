import { InputError } from '../errors.ts';
import { type Grid, namesOfGrid } from '../grid.ts';
import { Names } from '../names.ts';
import { type BitSet, bitSetOf, complementOf, hasBit, sizeOf } from '../sets/bit-set.ts';
import { type Columns, checkColumns } from './columns.ts';

/** A cell of a cross table: has, lacks, or `null` for unknown. */
export type Incidence = boolean | 0 | 1 | null;

/**
 * An immutable formal context (G, M, I). It holds two disjoint relations, "has" and "lacks"; a cell in neither is
 * unknown (ours).
 */
export class FormalContext {
  readonly objectNames: Names;
  readonly attributeNames: Names;
  /** By attribute: the objects that have it. */
  readonly has: readonly BitSet[];
  /** Whether no cell is unknown. */
  readonly isComplete: boolean;
  #lacks: readonly BitSet[] | undefined;

  private constructor({ objects, attributes, has, lacks }: Columns) {
    this.objectNames = new Names('object', objects);
    this.attributeNames = new Names('attribute', attributes);
    this.has = has;
    this.#lacks = lacks;
    this.isComplete = !lacks || has.every((column, index) => sizeOf(column) + sizeOf(lacks[index]) === objects.length);
  }

  /** @example FormalContext.fromRows({ attributes: ['a', 'b'], rows: [[1, 0], [1, null]] }) */
  static fromRows(grid: Grid<Incidence>): FormalContext {
    const { objects, attributes } = namesOfGrid(grid);
    const has = attributes.map(() => bitSetOf(objects.length));
    const lacks = attributes.map(() => bitSetOf(objects.length));
    for (const [object, row] of grid.rows.entries()) {
      for (let attribute = 0; attribute < row.length; attribute++) {
        const cell = row[attribute];
        if (cell === true || cell === 1) has[attribute][object >> 5] |= 1 << object;
        else if (cell === false || cell === 0) lacks[attribute][object >> 5] |= 1 << object;
        else if (cell !== null) {
          const place = { object: objects[object], column: attributes[attribute] };
          throw new InputError(`found ${JSON.stringify(cell)}, expected 1, 0, true, false or null`, place);
        }
      }
    }
    return new FormalContext({ objects, attributes, has, lacks });
  }

  /**
   * Takes the bit sets over without copying them.
   *
   * @throws InputError if a name is repeated, the sizes disagree, or a cell is in both relations.
   */
  static fromColumns(columns: Columns): FormalContext {
    checkColumns(columns);
    return new FormalContext(columns);
  }

  /** By attribute: the objects that are known to lack it. A large sparse context pays for it only on first use. */
  get lacks(): readonly BitSet[] {
    this.#lacks ??= this.has.map((column) => complementOf(column, this.objects.length));
    return this.#lacks;
  }

  get objects(): readonly string[] {
    return this.objectNames.list;
  }

  get attributes(): readonly string[] {
    return this.attributeNames.list;
  }

  /**
   * Whether the object has the attribute, or `null` if that is unknown.
   *
   * @throws UnknownNameError
   */
  incidence(object: string, attribute: string): boolean | null {
    const row = this.objectNames.indexOf(object);
    const column = this.attributeNames.indexOf(attribute);
    if (hasBit(this.has[column], row)) return true;
    return this.isComplete || hasBit(this.lacks[column], row) ? false : null;
  }
}
