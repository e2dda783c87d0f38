import { type ConceptKind, conceptLattice, type FormalContext } from '@triway/core';
import { draw, latticeDiagram, sideBySide, toSvg } from '@triway/render';

type Titled = readonly [title: string, context: FormalContext];

/** The SVG of two contexts' lattices side by side, with their shared extents marked. */
export async function latticePair(left: Titled, right: Titled, kind: ConceptKind): Promise<string> {
  const [first, second] = [left, right].map(([title, context]) =>
    latticeDiagram(conceptLattice(context, { kind }), { title }),
  );
  return toSvg(await draw(sideBySide(first, second)));
}
