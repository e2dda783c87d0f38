import { type BitSet, bitSetOf, bitSets, counted, isSubset, LimitError, membersOf, sizeOf } from '@triway/core';

/** The law of absorption, x ∧ (x ∨ y) = x or its dual: the sets that contain no other, smallest first. */
export function absorbed(sets: readonly BitSet[]): BitSet[] {
  const kept: BitSet[] = [];
  for (const set of sets.toSorted((left, right) => sizeOf(left) - sizeOf(right))) {
    if (!kept.some((other) => isSubset(other, set))) kept.push(set);
  }
  return kept;
}

/**
 * The minimal disjunctive form of a conjunction of clauses, by multiplying them out one at a time and absorbing.
 *
 * @throws LimitError if it ever holds more than `maxTerms` terms.
 */
export function multipliedOut(clauses: readonly BitSet[], variables: number, maxTerms: number): BitSet[] {
  let terms = [bitSetOf(variables)];
  for (const clause of clauses) {
    const factors = membersOf(clause).map((variable) => bitSetOf(variables, [variable]));
    // A term that meets the clause absorbs its other products.
    const timesClause = (term: BitSet): BitSet[] =>
      factors.some((factor) => isSubset(factor, term)) ? [term] : factors.map((factor) => bitSets.join(term, factor));
    terms = terms.flatMap(timesClause);
    if (terms.length > maxTerms) {
      throw new LimitError(
        `the function has over ${counted(maxTerms, 'term')} when multiplied out; raise --max-terms, or leave out --explain`,
      );
    }
    terms = absorbed(terms);
  }
  return terms;
}
