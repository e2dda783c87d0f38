import { Names } from '../names.ts';
import { checkWholeNumber } from '../search/options.ts';
import type { GaloisConnection, Granule, Lattice } from './connection.ts';

/** A connection with finitely many extents, so that its concepts can be listed. */
export interface FiniteConnection<Extent, Intent> extends GaloisConnection<Extent, Intent> {
  readonly emptyExtent: Extent;
  /** Every extent is the join of those of them that lie below it. */
  readonly generators: readonly Extent[];
  /** An extent in words, for messages and diagrams. */
  label(extent: Extent): string;
}

type Objects = readonly string[];

export interface CrispMaps<Intent> {
  readonly objects: Objects;
  /** Their order: fewer objects must have a greater intent. */
  readonly intents: Lattice<Intent>;
  /** L. It is also asked for no objects, and must then give the greatest intent. */
  intentOf(objects: Objects): Intent;
  /** H. The order of the result does not matter. */
  extentOf(intent: Intent): Objects;
}

/**
 * A connection of one's own, whose extents are sets of objects by name. Its operators throw an `UnknownNameError` for
 * any other name. Nothing here checks that the maps are adjoint: `standardLaws` does.
 */
export function crispConnection<Intent>(maps: CrispMaps<Intent>): FiniteConnection<Objects, Intent> {
  const names = new Names('object', maps.objects);
  const inOrder = (members: Objects): Objects =>
    [...new Set(members.map((name) => names.indexOf(name)))].sort((a, b) => a - b).map((at) => names.list[at]);
  const meet = (left: Objects, right: Objects): Objects => {
    const kept = new Set(right);
    return inOrder(left.filter((name) => kept.has(name)));
  };
  return {
    extents: {
      meet,
      join: (left: Objects, right: Objects): Objects => inOrder([...left, ...right]),
      equals(left: Objects, right: Objects): boolean {
        const size = new Set(left).size;
        return size === new Set(right).size && size === meet(left, right).length;
      },
    },
    intents: maps.intents,
    intentOf: (extent: Objects): Intent => maps.intentOf(inOrder(extent)),
    extentOf: (intent: Intent): Objects => inOrder(maps.extentOf(intent)),
    emptyExtent: [],
    generators: names.list.map((name) => [name]),
    label: (extent: Objects): string => `{${extent.join(', ')}}`,
  };
}

/**
 * A connection whose extents are degrees by object, taken on the chain 0, 1/n, …, 1 for n `steps`.
 *
 * @example chainConnection(residuumConnection(context, implies), { objects: context.objects, steps: 10 })
 */
export function chainConnection<Intent>(
  connection: GaloisConnection<Float64Array, Intent>,
  { objects, steps }: { readonly objects: Objects; readonly steps: number },
): FiniteConnection<Float64Array, Intent> {
  checkWholeNumber('the number of steps', steps, 1);
  const emptyExtent = new Float64Array(objects.length);
  return {
    extents: connection.extents,
    intents: connection.intents,
    intentOf: (extent: Float64Array, above?: Granule<Float64Array, Intent>): Intent =>
      connection.intentOf(extent, above),
    extentOf: (intent: Intent, above?: Granule<Float64Array, Intent>): Float64Array =>
      connection.extentOf(intent, above),
    emptyExtent,
    generators: objects.flatMap((_, object) =>
      Array.from({ length: steps }, (_, step) => emptyExtent.with(object, (step + 1) / steps)),
    ),
    label(extent: Float64Array): string {
      const members = objects.flatMap((name, at) => (extent[at] > 0 ? `${name}: ${+extent[at].toPrecision(6)}` : []));
      return `{${members.join(', ')}}`;
    },
  };
}

/** The join of some generators, given by position. */
export function joinOfGenerators<Extent>(
  { extents, emptyExtent, generators }: FiniteConnection<Extent, unknown>,
  positions: readonly number[],
): Extent {
  return positions.reduce((extent, at) => extents.join(extent, generators[at]), emptyExtent);
}
