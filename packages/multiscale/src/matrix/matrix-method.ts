// Huang, Li, Zhang and Li, sections 1 and 3. Propositions 6(1) and 7 and the test of 8 are printed; the rest is rebuilt.
import { counted, LimitError, type Partition } from '@triway/core';
import { Matrix } from 'ml-matrix';
import { membership } from '../approximations.ts';
import { coarserNeighbors } from '../combinations.ts';
import { decisionDescriptions, objectsMeeting, viewOf } from '../descriptions.ts';
import type { Rule } from '../rules.ts';
import type { MultiScaleTable, ScaleCombination, View } from '../table.ts';

export interface MatrixOptions {
  /** Default: 2,000. */
  readonly maxObjects?: number;
}

/** Definition 5 and Lemma 1: G, whose diagonal holds 1 / |[x]|, the row sums of M being |[x]|. */
export function diagonalMatrix(M: Matrix): Matrix {
  return Matrix.diag(M.sum('row').map((size) => 1 / size));
}

/** Definition 6: 1 where an entry is at least λ, and else 0. */
export function cut(A: Matrix, lambda: number): Matrix {
  return marked(A, (entry) => entry >= lambda);
}

/** G (M X). It divides each row where G would multiply, since 49 × (1/49) < 1 in doubles and would fail the 1-cut. */
export function inclusionDegrees(M: Matrix, X: Matrix): Matrix {
  return M.mmul(X).divColumnVector(M.sum('row'));
}

/** Proposition 1(1): (G (M X))₁. */
export function lowerMatrix(M: Matrix, X: Matrix): Matrix {
  return cut(inclusionDegrees(M, X), 1);
}

/** Proposition 1(2): where G (M X) > 0. */
export function upperMatrix(M: Matrix, X: Matrix): Matrix {
  return marked(inclusionDegrees(M, X), (entry) => entry > 0);
}

/**
 * The paper's method, with its n × n matrices. Proposition 7 costs n³ a test, and the others n².
 *
 * @throws LimitError past `maxObjects`.
 * @example new MatrixMethod(table).isConsistentAt([3, 3, 2])
 */
export class MatrixMethod {
  readonly table: MultiScaleTable;

  constructor(table: MultiScaleTable, { maxObjects = 2000 }: MatrixOptions = {}) {
    if (table.objects.length > maxObjects) {
      const problem = `found ${counted(table.objects.length, 'object')}, expected at most ${maxObjects} for matrices`;
      throw new LimitError(`${problem}; use the default method, or raise --max-objects`);
    }
    this.table = table;
  }

  /** Definition 4: M, which is 1 where two objects are alike in a view. */
  relation(view: View = {}): Matrix {
    return relationOf(this.table.partitionAt(view));
  }

  /** M_D. */
  decisionRelation(): Matrix {
    return relationOf(this.table.decisionClasses);
  }

  /** Definition 4: a set of objects as a column of 0 and 1. */
  characteristic(set: Iterable<string>): Matrix {
    return Matrix.columnVector(membership(this.table, set));
  }

  /** Proposition 5: tᵀs / tᵀt. */
  certainty(rule: Rule): number {
    const { t, s } = this.#vectorsOf(rule);
    return t.dot(s) && t.dot(s) / t.dot(t);
  }

  /** Proposition 6(1): tᵀ (G (M s))₁ = tᵀt, M being the relation on the attributes of t. */
  isCertain(rule: Rule): boolean {
    return this.#liesIn(lowerMatrix, rule);
  }

  /** Proposition 6(2): the same with the upper approximation. */
  isCertainOrPossible(rule: Rule): boolean {
    return this.#liesIn(upperMatrix, rule);
  }

  /** The test of Proposition 7: (G (M M_D))₁ = M_D. */
  isConsistentAt(at: ScaleCombination): boolean {
    const MD = this.decisionRelation();
    return equal(lowerMatrix(this.relation({ at }), MD), MD);
  }

  /** Σ (G (M X))₁ over the decision classes X. */
  positiveRegion(at: ScaleCombination): Matrix {
    const M = this.relation({ at });
    const lowers = decisionDescriptions(this.table).map(({ objects }) => lowerMatrix(M, this.characteristic(objects)));
    return lowers.reduce((sum, lower) => sum.add(lower), this.characteristic([]));
  }

  /** The test of Proposition 8. */
  keepsPositiveRegion(at: ScaleCombination): boolean {
    return equal(this.positiveRegion(at), this.positiveRegion(this.table.finest));
  }

  /** Proposition 7 or 8, as the table is consistent or not. If a coarser combination passes, so does a neighbour. */
  isOptimal(at: ScaleCombination): boolean {
    const isConsistent = this.isConsistentAt(this.table.finest);
    const passes = (k: ScaleCombination): boolean =>
      isConsistent ? this.isConsistentAt(k) : this.keepsPositiveRegion(k);
    return passes(at) && !coarserNeighbors(this.table.combination(at), this.table.coarsest).some(passes);
  }

  #vectorsOf({ premise, conclusion }: Rule): { t: Matrix; s: Matrix } {
    const [t, s] = [premise, conclusion].map((atoms) => this.characteristic(objectsMeeting(this.table, atoms)));
    return { t, s };
  }

  /** The paper's t is met by some object. Any other would pass as 0 = 0. */
  #liesIn(approximation: typeof lowerMatrix, rule: Rule): boolean {
    const { t, s } = this.#vectorsOf(rule);
    return t.dot(t) > 0 && t.dot(approximation(this.relation(viewOf(this.table, rule.premise)), s)) === t.dot(t);
  }
}

function relationOf({ blockOf }: Partition): Matrix {
  return matrixOf(blockOf.length, blockOf.length, (x, y) => blockOf[x] === blockOf[y]);
}

function marked(A: Matrix, test: (entry: number) => boolean): Matrix {
  return matrixOf(A.rows, A.columns, (row, column) => test(A.get(row, column)));
}

function matrixOf(rows: number, columns: number, isOne: (row: number, column: number) => boolean): Matrix {
  const A = new Matrix(rows, columns);
  return A.apply((row, column) => void A.set(row, column, Number(isOne(row, column))));
}

function equal(A: Matrix, B: Matrix): boolean {
  return Matrix.sub(A, B).norm('frobenius') === 0;
}
