import { type Cover, type Diagram, type DiagramNode, keyOf } from '../diagram.ts';

/** What `scaleLattice` of triway/multiscale returns. It has applied its own limit. */
export interface ScaleLatticeData {
  readonly attributes: readonly string[];
  readonly nodes: readonly {
    readonly combination: readonly number[];
    readonly works: boolean;
    readonly isOptimal: boolean;
  }[];
  readonly covers: readonly Cover[];
}

interface ScaleDiagramOptions {
  readonly title?: string;
  /** What the legend calls a combination that works. Default: `consistent`. */
  readonly working?: string;
}

/** The lattice of scale combinations, the coarsest on top, with the consistent and the optimal ones marked. */
export function scaleDiagram(
  { attributes, nodes, covers }: ScaleLatticeData,
  { title, working = 'consistent' }: ScaleDiagramOptions = {},
): Diagram {
  return {
    title,
    nodes: nodes.map(
      ({ combination, works, isOptimal }): DiagramNode => ({
        key: keyOf([combination.map((level, at) => `${attributes[at]}@${level}`)]),
        label: [`(${combination.join(', ')})`],
        ...(works && { mark: isOptimal ? 'strong' : 'shaded' }),
      }),
    ),
    covers,
    legend: [
      { text: `Levels of (${attributes.join(', ')}). 1 is the finest; coarser lies higher.` },
      { mark: 'shaded', text: working },
      { mark: 'strong', text: 'optimal: the coarsest of those' },
    ],
  };
}
