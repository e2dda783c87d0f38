/** An exact fraction with a positive denominator. It is never reduced: the laws' chains of operations are short. */
export type Rational = readonly [numerator: bigint, denominator: bigint];

export const ZERO: Rational = [0n, 1n];
export const ONE: Rational = [1n, 1n];

/** The decimal that a number prints as, which is the one that was typed. */
export function typedDecimal(value: number): Rational {
  const [digits, exponent] = value.toExponential().split('e');
  const [whole, fraction = ''] = digits.split('.');
  const shift = Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  return shift < 0 ? [BigInt(whole + fraction), scale] : [BigInt(whole + fraction) * scale, 1n];
}

export function toNumber([numerator, denominator]: Rational): number {
  return Number((numerator * 10n ** 18n) / denominator) / 1e18;
}

export function isAtMost([a, b]: Rational, [c, d]: Rational): boolean {
  return a * d <= c * b;
}

export function minus([a, b]: Rational, [c, d]: Rational): Rational {
  return b === d ? [a - c, b] : [a * d - c * b, b * d];
}

/** The divisor must be positive. */
export function over([a, b]: Rational, [c, d]: Rational): Rational {
  return [a * d, b * c];
}

export function least(left: Rational, right: Rational): Rational {
  return isAtMost(left, right) ? left : right;
}

export function greatest(left: Rational, right: Rational): Rational {
  return isAtMost(left, right) ? right : left;
}
