export { type Combination, Discernibility, type OptimaOptions } from './discernibility.ts';
export type { LeveledTable, Preserved } from './guarded-rows.ts';
export type { Codes } from './mixed-blocks.ts';
export { blocksOf, type Partition, partitionOf } from './partition.ts';
export { type GeneralizedDecision, generalizedDecisionOf, positiveRegionOf } from './regions.ts';
