export type { AttributeClass, ClusteredAttribute, Threshold } from './classes.ts';
export { type Clustering, clusterAttributes, clusterLevels } from './clustering.ts';
export { compareExtents, countExtentChanges, type ExtentChange, type ExtentCounts } from './compare.ts';
export { type ConstraintIndex, constraintIndex, type IndexOptions } from './constraint-index.ts';
export { Fraction } from './fraction.ts';
export { coarsen, refine } from './granularity.ts';
export { constraintRatio, type IndexedKind } from './ratio.ts';
export { type ClusteringSummary, type LatticeSummary, type SummaryOptions, summarizeClustering } from './summary.ts';
export { type OpenClass, type SweepOptions, type SweepPoint, sweepThresholds } from './sweep.ts';
