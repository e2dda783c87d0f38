/** A ratio of whole numbers in lowest terms. It is `3/11` as text, and a number in arithmetic and in JSON. */
export class Fraction {
  readonly numerator: number;
  readonly denominator: number;

  constructor(numerator: number, denominator: number) {
    let [divisor, rest] = [denominator, numerator];
    while (rest !== 0) [divisor, rest] = [rest, divisor % rest];
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  /** Exact, even where the two round to the same number. */
  isBelow(other: Fraction): boolean {
    return BigInt(this.numerator) * BigInt(other.denominator) < BigInt(other.numerator) * BigInt(this.denominator);
  }

  valueOf(): number {
    return this.numerator / this.denominator;
  }

  toJSON(): number {
    return this.valueOf();
  }

  toString(): string {
    return this.denominator === 1 ? String(this.numerator) : `${this.numerator}/${this.denominator}`;
  }
}
