/** A residuated implication on [0, 1]. Which one the paper uses is lost from our copy, so all three are offered. */
export type Logic = 'lukasiewicz' | 'goedel' | 'product';

export const LOGICS: readonly Logic[] = ['lukasiewicz', 'goedel', 'product'];

export const DEFAULT_LOGIC: Logic = 'lukasiewicz';

/** Below half a unit of the 12th decimal, and far above what the few roundings of a learning route add up to. */
const TOLERANCE = 4e-13;

/** What those roundings can add up to. */
const ROUNDING_ERROR = 2e-15;

/** The residuum a → b. */
export function implies(logic: Logic, a: number, b: number): number {
  if (a <= b) return 1;
  if (logic === 'lukasiewicz') return 1 - a + b;
  if (logic === 'product') return b / a;
  // Gödel's implication jumps where a = b, so rounding must not decide that comparison.
  return a - b <= TOLERANCE ? 1 : b;
}

/** Whether two degrees are the same number, whatever rounding each has been through. */
export function sameDegree(logic: Logic, a: number, b: number): boolean {
  return isWithin(logic, TOLERANCE, a, b);
}

/** The decimal that a computed degree stands for: 0.3 for 0.30000000000000004. A third stays as it is. */
export function tidyDegree(logic: Logic, degree: number): number {
  const decimal = Math.round(degree * 1e12) / 1e12;
  return isWithin(logic, ROUNDING_ERROR, degree, decimal) ? decimal : degree;
}

/** 1 − degree, as on paper: in doubles 1 − 0.7 exceeds 0.3, and 1 − 0.999999 keeps only ten digits. */
export function complementDegree(degree: number): number {
  return tidyDegree('lukasiewicz', 1 - degree);
}

// A quotient's error is relative to its size; that of a sum or a comparison is not.
function isWithin(logic: Logic, error: number, a: number, b: number): boolean {
  return Math.abs(a - b) <= (logic === 'product' ? error * Math.max(a, b) : error);
}
