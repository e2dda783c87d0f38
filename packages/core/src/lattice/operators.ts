import type { FormalContext } from '../context/formal-context.ts';
import { UsageError } from '../errors.ts';
import type { ThreeWay } from '../galois/connection.ts';
import { type BitSet, bitSetOf, bitSets, fullBitSet, isSubset } from '../sets/bit-set.ts';
import { type Concept, conceptOfColumns, conceptOfRows } from './concept.ts';
import { type DerivedContext, derivedContext } from './derived-context.ts';
import type { ConceptKind, ExtentOf, IntentOf, KindOptions } from './kinds.ts';

/** A half of a three-way side. */
export type Half = keyof ThreeWay<unknown>;

/** A side as a user gives it: either half of a pair may be left out. */
export type Given<Side> = Side extends ThreeWay<infer Members> ? Partial<ThreeWay<Members>> : Side;

/**
 * The two operators of one kind of concept by name, and the lattice's operations. None of them builds the lattice.
 * Each throws `UnknownNameError` for a name that the context does not have.
 */
export class ConceptOperators<Kind extends ConceptKind = ConceptKind> {
  readonly derived: DerivedContext<Kind>;

  constructor(derived: DerivedContext<Kind>) {
    this.derived = derived;
  }

  /** The kind's operator on objects: X* for `classical`, X□ for `object`, X◇ for `property`, and so on. */
  intentOf(extent: Given<ExtentOf<Kind>>): IntentOf<Kind> {
    const { connection, extentSide, intentSide } = this.derived;
    return intentSide.namesOf(connection.intentOf(extentSide.bitsOf(extent))) as IntentOf<Kind>;
  }

  /** The kind's operator on attributes: A* for `classical`, A◇ for `object`, A□ for `property`, and so on. */
  extentOf(intent: Given<IntentOf<Kind>>): ExtentOf<Kind> {
    const { connection, extentSide, intentSide } = this.derived;
    return extentSide.namesOf(connection.extentOf(intentSide.bitsOf(intent))) as ExtentOf<Kind>;
  }

  /** The least concept that holds these objects; for `object` and `oeo`, the greatest within them. */
  conceptOfExtent(extent: Given<ExtentOf<Kind>>): Concept<Kind> {
    return conceptOfRows(this.derived, this.derived.extentSide.bitsOf(extent));
  }

  /** The concept with the least intent that holds these attributes; for `property` and `aep`, the greatest within. */
  conceptOfIntent(intent: Given<IntentOf<Kind>>): Concept<Kind> {
    return conceptOfColumns(this.derived, this.derived.intentSide.bitsOf(intent));
  }

  /** Where a diagram labels the object: the least concept with it, or for `object` and `oeo` the greatest without. */
  objectConcept(object: string, half?: Half): Concept<Kind> {
    const { rowCount, extentSide } = this.derived;
    return conceptOfRows(this.derived, bitSetOf(rowCount, [extentSide.indexOf(object, half)]));
  }

  /**
   * Where a diagram labels the attribute: the concept with the least intent that holds it, or for `property` and `aep`
   * with the greatest that does not.
   */
  attributeConcept(attribute: string, half?: Half): Concept<Kind> {
    const { columns, intentSide } = this.derived;
    return conceptOfRows(this.derived, columns[intentSide.indexOf(attribute, half)]);
  }

  get top(): Concept<Kind> {
    return this.#end(!this.derived.isReversed);
  }

  get bottom(): Concept<Kind> {
    return this.#end(this.derived.isReversed);
  }

  /** The greatest concept below both. */
  meet(left: Concept<Kind>, right: Concept<Kind>): Concept<Kind> {
    return this.#combine(left, right, this.derived.isReversed ? 'meet' : 'join');
  }

  /** The least concept above both. */
  join(left: Concept<Kind>, right: Concept<Kind>): Concept<Kind> {
    return this.#combine(left, right, this.derived.isReversed ? 'join' : 'meet');
  }

  /** Whether the first extent lies within the second, half by half for a pair. */
  isBelow(lower: Concept<Kind>, upper: Concept<Kind>): boolean {
    const [fewer, more] = this.derived.isReversed ? [lower, upper] : [upper, lower];
    return isSubset(this.#columnsOf(fewer), this.#columnsOf(more));
  }

  equals(left: Concept<Kind>, right: Concept<Kind>): boolean {
    return bitSets.equals(this.#columnsOf(left), this.#columnsOf(right));
  }

  #end(hasAllRows: boolean): Concept<Kind> {
    return conceptOfRows(this.derived, (hasAllRows ? fullBitSet : bitSetOf)(this.derived.rowCount));
  }

  #combine(left: Concept<Kind>, right: Concept<Kind>, onColumns: 'meet' | 'join'): Concept<Kind> {
    return conceptOfColumns(this.derived, bitSets[onColumns](this.#columnsOf(left), this.#columnsOf(right)));
  }

  #columnsOf(concept: Concept<Kind>): BitSet {
    checkOwner(this.derived, concept);
    return concept.columnBits();
  }
}

/** @throws UsageError for a concept of another context or kind. */
export function checkOwner(derived: DerivedContext, concept: Concept): void {
  if (concept.derived === derived) return;
  throw new UsageError('found a concept of another context or kind; look it up here with conceptOfExtent');
}

/** @example conceptOperators(context, { kind: 'oe' }).intentOf(['x1', 'x3']).negative */
export function conceptOperators<Kind extends ConceptKind = 'classical'>(
  context: FormalContext,
  { kind }: KindOptions<Kind> = {},
): ConceptOperators<Kind> {
  return new ConceptOperators(derivedContext(context, kind));
}
