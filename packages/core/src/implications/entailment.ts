// Reasoning from implications alone, without a context. "Has a" and "lacks a" are two unrelated attributes here, as
// they are in the context beside its complement.
import { UsageError } from '../errors.ts';
import type { ThreeWay } from '../galois/connection.ts';
import type { Implication } from './rule.ts';

type List = readonly string[];
/** A list of attributes, or a pair of which either half may be left out. */
type Attributes = List | Partial<ThreeWay<List>>;

/**
 * The least set that holds the given attributes and respects every implication, in the order of derivation. It takes
 * time linear in the implications, each of which counts the attributes that it still waits for.
 *
 * @throws UsageError if lists and pairs are mixed.
 * @example closureUnder([{ premise: ['a'], conclusion: ['b'] }], ['a']) // ['a', 'b']
 */
export function closureUnder(implications: Iterable<Implication<List>>, attributes: List): string[];
export function closureUnder(
  implications: Iterable<Implication<Partial<ThreeWay<List>>>>,
  attributes: Partial<ThreeWay<List>>,
): ThreeWay<string[]>;
export function closureUnder(implications: Iterable<Implication<Attributes>>, attributes: Attributes): Attributes {
  const closure = [...signedClosure(implications, attributes)];
  const half = (sign: string): string[] => closure.filter((key) => key[0] === sign).map((key) => key.slice(1));
  return Array.isArray(attributes) ? half('+') : { positive: half('+'), negative: half('-') };
}

/**
 * Whether an implication follows from others: whether every set that respects them respects it.
 *
 * @throws UsageError if lists and pairs are mixed.
 */
export function entails(
  implications: Iterable<Implication<Attributes>>,
  { premise, conclusion }: Implication<Attributes>,
): boolean {
  const closure = signedClosure(implications, premise);
  return signed(conclusion, premise).every((key) => closure.has(key));
}

function signedClosure(implications: Iterable<Implication<Attributes>>, attributes: Attributes): Set<string> {
  const closure = new Set(signed(attributes, attributes));
  const waiting = new Map<string, { missing: number; readonly implication: Implication<Attributes> }[]>();
  const fire = ({ conclusion }: Implication<Attributes>): void => {
    for (const key of signed(conclusion, attributes)) closure.add(key);
  };
  for (const implication of implications) {
    const premise = signed(implication.premise, attributes);
    const counter = { missing: premise.length, implication };
    if (premise.length === 0) fire(implication);
    for (const key of premise) {
      if (!waiting.get(key)?.push(counter)) waiting.set(key, [counter]);
    }
  }
  // A set's iterator also visits what is added on the way.
  for (const key of closure) {
    for (const counter of waiting.get(key) ?? []) if (--counter.missing === 0) fire(counter.implication);
  }
  return closure;
}

/** Each name after + for "has" or - for "lacks". The side must have the shape of the model. */
function signed(side: Attributes, model: Attributes): string[] {
  const { positive = [], negative = [] } = (Array.isArray(side) ? { positive: side } : side) as ThreeWay<List>;
  const isWellFormed = typeof side === 'object' && Array.isArray(positive) && Array.isArray(negative);
  if (!isWellFormed || Symbol.iterator in side !== Array.isArray(model)) {
    throw new UsageError('expected every side to be an array of names, or every side { positive, negative }');
  }
  return [...positive.map((name) => `+${name}`), ...negative.map((name) => `-${name}`)];
}
