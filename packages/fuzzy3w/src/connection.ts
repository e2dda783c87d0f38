import { type FuzzyContext, type ThreeWay, UnknownNameError } from '@triway/core';
import type { FuzzyConnection, FuzzySet } from './fuzzy-set.ts';
import { FuzzyKernel } from './kernel.ts';
import { DEFAULT_LOGIC, LOGICS, type Logic, sameDegree } from './logic.ts';

export interface ConnectionOptions {
  /** Default: `lukasiewicz`. */
  readonly logic?: Logic;
  /** Ours: keep extents crisp, so that H(B, C) is the set of objects whose degree is 1. Default: `false`. */
  readonly oneSided?: boolean;
}

/**
 * The object-induced fuzzy three-way operators (rebuilt), on fuzzy sets given by index and not checked. The
 * attribute-induced ones are those of `context.transpose()`. For names and checks, use `fuzzyOperators`.
 *
 * The first connection of a context ranks its columns, in time linear in the table; after that a call usually reads
 * a small part of it.
 *
 * @throws UnknownNameError for an unknown logic.
 */
export function fuzzyConnection(context: FuzzyContext, options: ConnectionOptions = {}): FuzzyConnection {
  const { logic = DEFAULT_LOGIC, oneSided = false } = options;
  if (!LOGICS.includes(logic)) throw new UnknownNameError('logic', logic, LOGICS);
  const kernel = new FuzzyKernel(context, logic);
  if (!oneSided) return kernel;
  // Hints are not passed on: a crisp Hc lies below the kernel's own, and so is no place to start from.
  return {
    extents: kernel.extents,
    intents: kernel.intents,
    intentOf: (extent: FuzzySet): ThreeWay<FuzzySet> => kernel.intentOf(extent),
    extentOf: (intent: ThreeWay<FuzzySet>): FuzzySet =>
      kernel.extentOf(intent).map((degree) => (sameDegree(logic, degree, 1) ? 1 : 0)),
  };
}
