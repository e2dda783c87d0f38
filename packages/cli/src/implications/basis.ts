import {
  type AssociationOptions,
  canonicalBasis,
  counted,
  derivedContext,
  type FormalContext,
  listSome,
  luxenburgerBasis,
  type Rule,
} from '@triway/core';
import { crispSide } from '../lattices/notation.ts';
import { writeOutput } from '../output.ts';
import { writeListing } from '../reducts/listing.ts';
import { type Destination, inBatches } from '../scales/report.ts';
import { withSearch } from '../search-options.ts';
import { note } from '../terminal.ts';

export interface BasisFlags extends Omit<AssociationOptions, 'onProgress'> {
  readonly count?: boolean;
}

const SHOWN_EXCEPTIONS = 3;

/** Prints the canonical basis or, given a minimum confidence, the Luxenburger basis. */
export async function printBasis(context: FormalContext, flags: BasisFlags, destination: Destination): Promise<void> {
  const { kind = 'classical', minSupport, minConfidence, maxRules, limit } = flags;
  const isExact = minConfidence === undefined;
  const rules = await withSearch({ label: 'searching' }, flags, (search) =>
    (isExact ? canonicalBasis : luxenburgerBasis)(context, { kind, minSupport, minConfidence, maxRules, ...search }),
  );
  const isAtLimit = rules.length === limit;
  if (isAtLimit) note('stopped at --limit, so the basis may hold more, and stronger ones');
  if (flags.count) return writeOutput(undefined, [`${rules.length}\n`]);

  const sideText = crispSide(derivedContext(context, kind).intentSide);
  const figuresOf = (rule: Rule): (string | number)[] => {
    if (isExact) return [rule.support];
    const exceptions = listSome(rule.exceptions, SHOWN_EXCEPTIONS);
    return [rule.support, confidenceText(rule.confidence), rule.lift?.toFixed(2) ?? '', exceptions];
  };
  const sidesOf = (rule: Rule): string[] => [
    sideText(rule.premiseIndices()),
    rule.premiseSupport === 0 ? 'everything' : sideText(rule.conclusionIndices()),
  ];
  const figures = isExact ? ['support'] : ['support', 'confidence', 'lift', 'exceptions'];
  const [basis, noun] = isExact ? ['canonical', 'implication'] : ['Luxenburger', 'rule'];
  const size = `${isAtLimit ? 'at least ' : ''}${counted(rules.length, noun)}`;
  const reach = minSupport ? ` with a support of ${minSupport} or more` : '';

  await writeListing(destination, {
    opening: { fields: { kind }, sentence: `The ${basis} basis has ${size}${reach}.` },
    key: `${noun}s`,
    batches: (async function* (): AsyncGenerator<Rule[]> {
      for (const batch of inBatches(rules)) if (batch.length > 0) yield batch;
    })(),
    // The library has put them in order.
    compare: () => 0,
    table: (items) => ({
      header: ['premise', 'conclusion', ...figures],
      rows: items.map((rule) => [...sidesOf(rule), ...figuresOf(rule)]),
    }),
    line(rule: Rule): string {
      const labelled = figuresOf(rule).map((figure, at) => `${figures[at]} ${figure}`);
      return `${sidesOf(rule).join(' → ')}  (${labelled.join('; ')})`;
    },
    closing: (count) => ({
      fields: { count, isComplete: !isAtLimit },
      parts: isExact ? unsupportedRemark(rules) : ['The rules without exceptions are in the canonical basis.'],
    }),
  });
}

/** A rule with exceptions must not read as certain. */
export function confidenceText(confidence: number): string {
  return (confidence < 1 ? Math.min(confidence, 0.999) : 1).toFixed(3);
}

function unsupportedRemark(rules: readonly Rule[]): string[] {
  const unsupported = rules.filter(({ support }) => support === 0);
  if (unsupported.length === 0) return [];
  const last = (count: number): string => (count === 1 ? 'the last premise' : `the last ${counted(count, 'premise')}`);
  const trivial = unsupported.filter(({ isTrivial }) => isTrivial).length;
  const never = trivial === 0 ? '' : ` None could meet ${last(trivial)}, where an attribute is both had and lacked.`;
  return [`No object meets ${last(unsupported.length)}, which --min-support 1 leaves out.${never}`];
}
