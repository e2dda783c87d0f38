export { closedSets, countClosedSets } from './closed-sets.ts';
export { estimateClosedSets } from './estimate.ts';
export type { ClosedSetEstimate } from './probe.ts';
export type { ClosedSetBatch, ClosedSetProblem } from './problem.ts';
