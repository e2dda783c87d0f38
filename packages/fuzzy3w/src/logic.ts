/** A residuated implication on [0, 1]. Which one the paper uses is lost from our copy, so all three are offered. */
export type Logic = 'lukasiewicz' | 'goedel' | 'product';

export const LOGICS: readonly Logic[] = ['lukasiewicz', 'goedel', 'product'];

export const DEFAULT_LOGIC: Logic = 'lukasiewicz';

/** Below half a unit of the 12th decimal, and far above what the few roundings of a learning route add up to. */
const TOLERANCE = 4e-13;

/** What those roundings can add up to. */
export const ROUNDING_ERROR = 2e-15;

/** The residuum a → b. */
export function implies(logic: Logic, a: number, b: number): number {
  return a <= b ? 1 : Math.min(1, uncappedImplication(logic, a, b));
}

/**
 * a → b where that is below 1, and elsewhere some value that is not. It has no branch on the degrees, which a loop
 * over a column could not predict.
 */
export function uncappedImplication(logic: Logic, a: number, b: number): number {
  if (logic === 'lukasiewicz') return 1 - a + b;
  if (logic === 'product') return (b + +(a === 0)) / a;
  // Gödel's implication jumps where a = b, so rounding must not decide that comparison.
  return b + +(a - b <= TOLERANCE);
}

/** The conjunction a ⊗ c that the residuum is adjoint to: a → b is below c exactly when b is below a ⊗ c. */
export function conjoin(logic: Logic, a: number, c: number): number {
  if (logic === 'lukasiewicz') return Math.max(0, a + c - 1);
  return logic === 'product' ? a * c : Math.min(a, c);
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

/**
 * 1 − degree. In doubles 1 − 0.999999 keeps only ten digits, which harms a quotient alone, so only product logic pays
 * to restore them.
 */
export function complementDegree(logic: Logic, degree: number): number {
  return logic === 'product' && degree > 0.9 ? tidyDegree('lukasiewicz', 1 - degree) : 1 - degree;
}

// A quotient's error is relative to its size; that of a sum or a comparison is not.
function isWithin(logic: Logic, error: number, a: number, b: number): boolean {
  return Math.abs(a - b) <= (logic === 'product' ? error * Math.max(a, b) : error);
}
