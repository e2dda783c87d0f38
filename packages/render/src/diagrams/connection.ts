import type { ConnectionLattice } from '@triway/core';
import { checkDrawable, type Diagram, type DiagramOptions } from '../diagram.ts';
import { wrap } from '../text.ts';

/**
 * The Hasse diagram of what `connectionLattice` finds for a connection of one's own, labelled by the extents.
 *
 * @throws TooLargeToDrawError past `maxConcepts`.
 */
export function connectionDiagram(
  { concepts, covers }: ConnectionLattice<unknown, unknown>,
  options: DiagramOptions = {},
): Diagram {
  checkDrawable(concepts.length, options);
  const nodes = concepts.map(({ label }) => ({
    key: JSON.stringify(label.split(/[{}]|, /).sort()),
    label: wrap(label.split(' '), 150),
  }));
  return { title: options.title, nodes, covers };
}
