import { Concept, type IntentSource } from './concept.ts';
import type { ConceptLattice } from './concept-lattice.ts';
import type { ConceptKind, ExtentOf, IntentOf } from './kinds.ts';

/** The names that a line diagram writes at one concept. */
export interface ReducedLabels<Kind extends ConceptKind = ConceptKind> {
  /** Those whose object concept it is. */
  readonly objects: ExtentOf<Kind>;
  /** Those whose attribute concept it is. */
  readonly attributes: IntentOf<Kind>;
}

/** A concept in its place in a lattice. A lattice has one view of each concept, so `===` compares them. */
export class LatticeConcept<Kind extends ConceptKind = ConceptKind> extends Concept<Kind> {
  readonly lattice: ConceptLattice<Kind>;
  /** The position in the lattice's order. The top is 0. */
  readonly index: number;

  constructor(lattice: ConceptLattice<Kind>, source: IntentSource, index: number) {
    super(lattice.operators.derived, source, index);
    this.lattice = lattice;
    this.index = index;
  }

  override get upperNeighbors(): LatticeConcept<Kind>[] {
    return this.lattice.upperIndices(this.index).map((index) => this.lattice.at(index));
  }

  /** The concepts just below this one that reach the lattice's minimum support. */
  override get lowerNeighbors(): LatticeConcept<Kind>[] {
    return this.lattice.lowerIndices(this.index).map((index) => this.lattice.at(index));
  }

  get labels(): ReducedLabels<Kind> {
    return this.lattice.labelsAt(this.index);
  }
}
