import { countClosedSets } from './closed-sets.ts';
import type { ClosedSetProblem } from './problem.ts';

export interface ClosedSetEstimate {
  readonly concepts: number;
  readonly isExact: boolean;
}

/** The number of closed sets if it is small, or else a lower bound. */
export function estimateClosedSets(
  problem: ClosedSetProblem,
  _options: { readonly seed?: number } = {},
): ClosedSetEstimate {
  const concepts = countClosedSets(problem, { limit: 20_000 });
  return { concepts, isExact: concepts < 20_000 };
}
