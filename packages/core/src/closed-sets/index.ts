export { closedSets, countClosedSets } from './closed-sets.ts';
export { type ClosedSetEstimate, estimateClosedSets } from './estimate.ts';
export type { ClosedSetBatch, ClosedSetProblem } from './problem.ts';
