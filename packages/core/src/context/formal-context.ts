import { InputError } from '../errors.ts';
import { type Grid, namesOfGrid } from '../grid.ts';
import { Names } from '../names.ts';
import { type BitSet, bitSetOf, hasBit } from '../sets/bit-set.ts';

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
  /** By attribute: the objects that are known to lack it. */
  readonly lacks: readonly BitSet[];

  private constructor(grid: Grid<Incidence>) {
    const { objects, attributes } = namesOfGrid(grid);
    const has = attributes.map((): number[] => []);
    const lacks = attributes.map((): number[] => []);
    for (const [object, row] of grid.rows.entries()) {
      for (const [attribute, cell] of Array.from(row).entries()) {
        if (cell === true || cell === 1) has[attribute].push(object);
        else if (cell === false || cell === 0) lacks[attribute].push(object);
        else if (cell !== null) {
          const place = { object: objects[object], column: attributes[attribute] };
          throw new InputError(`found ${JSON.stringify(cell)}, expected 1, 0, true, false or null`, place);
        }
      }
    }
    this.objectNames = new Names('object', objects);
    this.attributeNames = new Names('attribute', attributes);
    this.has = has.map((members) => bitSetOf(objects.length, members));
    this.lacks = lacks.map((members) => bitSetOf(objects.length, members));
  }

  /** @example FormalContext.fromRows({ attributes: ['a', 'b'], rows: [[1, 0], [1, null]] }) */
  static fromRows(grid: Grid<Incidence>): FormalContext {
    return new FormalContext(grid);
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
    return hasBit(this.lacks[column], row) ? false : null;
  }
}
