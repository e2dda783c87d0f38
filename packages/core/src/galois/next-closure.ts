// NextClosure, after Ganter, "Two basic algorithms in concept analysis" (1984), on sets of a connection's generators.
import { InputError, LimitError } from '../errors.ts';
import { counted } from '../text/text-table.ts';
import { conceptOfExtent } from './concepts.ts';
import { type Granule, isBelow } from './connection.ts';
import type { FiniteConnection } from './finite.ts';

/** A concept, and the positions of the generators below its extent, ascending. */
interface Closed<Extent, Intent> {
  readonly concept: Granule<Extent, Intent>;
  readonly members: readonly number[];
}

/** Concepts with their covers, as a diagram takes them. */
export interface ConnectionLattice<Extent, Intent> {
  /** From the top down. `label` is the extent in words. */
  readonly concepts: readonly (Granule<Extent, Intent> & { readonly label: string })[];
  /** Positions in `concepts`. */
  readonly covers: readonly (readonly [lower: number, upper: number])[];
}

/**
 * The concepts of any finite connection, lazily and from the bottom up. Each takes at most one closure for each
 * generator. For a formal context, `concepts` is far faster.
 *
 * @throws InputError if it meets an extent that shows that the maps are not adjoint, or one that is off the chain.
 */
export function* connectionConcepts<Extent, Intent>(
  connection: FiniteConnection<Extent, Intent>,
): Generator<Granule<Extent, Intent>> {
  for (const { concept } of closedSetsOf(connection)) yield concept;
}

/**
 * The concepts of any finite connection with their covers, at one more closure for each concept and generator.
 *
 * @throws LimitError past `maxConcepts` (default 100,000), and as {@link connectionConcepts} does.
 */
export function connectionLattice<Extent, Intent>(
  connection: FiniteConnection<Extent, Intent>,
  { maxConcepts = 100_000 }: { readonly maxConcepts?: number } = {},
): ConnectionLattice<Extent, Intent> {
  const all: Closed<Extent, Intent>[] = [];
  for (const closed of closedSetsOf(connection)) {
    if (all.push(closed) <= maxConcepts) continue;
    const remedy = 'raise maxConcepts, or stream them with connectionConcepts';
    throw new LimitError(`the lattice has more than ${counted(maxConcepts, 'concept')}; ${remedy}`);
  }
  all.reverse().sort((left, right) => right.members.length - left.members.length);
  const positions = new Map(all.map(({ members }, at) => [`${members}`, at]));

  const covers = all.flatMap(({ members }, lower) => {
    const inside = new Set(members);
    const routes = new Map<number, number>();
    for (let at = 0; at < connection.generatorCount; at++) {
      if (inside.has(at)) continue;
      const above = close(connection, [...members, at]);
      const upper = positions.get(`${above.members}`);
      if (upper === undefined) throw notAdjoint(`HL is not monotone below ${connection.label(above.concept.extent)}`);
      routes.set(upper, (routes.get(upper) ?? 0) + 1);
    }
    // A closed set is a cover exactly when each of its new generators leads to it.
    return [...routes]
      .filter(([upper, count]) => count === all[upper].members.length - members.length)
      .map(([upper]) => [lower, upper] as const);
  });
  return { concepts: all.map(({ concept }) => ({ ...concept, label: connection.label(concept.extent) })), covers };
}

function* closedSetsOf<Extent, Intent>(
  connection: FiniteConnection<Extent, Intent>,
): Generator<Closed<Extent, Intent>> {
  let current = close(connection, []);
  // Single generators go first, so that a fault shows on the smallest extent that has it.
  for (let at = 0; at < connection.generatorCount; at++) close(connection, [at]);
  yield current;
  for (let added = connection.generatorCount - 1; added >= 0; added--) {
    if (current.members.includes(added)) continue;
    const kept = current.members.filter((member) => member < added);
    const next = close(connection, [...kept, added]);
    if (next.members[kept.length] !== added) continue;
    current = next;
    added = connection.generatorCount;
    yield current;
  }
}

function close<Extent, Intent>(
  connection: FiniteConnection<Extent, Intent>,
  generators: readonly number[],
): Closed<Extent, Intent> {
  const { extents, intents, label } = connection;
  const extent = connection.joinOfGenerators(generators);
  const concept = conceptOfExtent(connection, extent);
  const closure = (): string => `X = ${label(extent)} gives HLX = ${label(concept.extent)}`;
  if (!isBelow(extents, extent, concept.extent)) throw notAdjoint(`${closure()}, which does not contain X`);
  if (!intents.equals(connection.intentOf(concept.extent), concept.intent)) {
    throw notAdjoint(`${closure()}, whose intent is not LX`);
  }
  const members = connection.generatorsBelow(concept.extent);
  if (!extents.equals(connection.joinOfGenerators(members), concept.extent)) {
    throw new InputError(`${closure()}, which is off the chain; choose a chain that holds every degree that can arise`);
  }
  return { concept, members };
}

function notAdjoint(evidence: string): InputError {
  return new InputError(`the two maps are not adjoint: ${evidence}; standardLaws of triway/laws checks them in full`);
}
