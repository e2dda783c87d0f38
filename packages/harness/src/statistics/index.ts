export { type CompareOptions, type Comparison, compareMethods, type PairTest, type Score } from './compare.ts';
export { type ComparisonBlockOptions, comparisonBlocks } from './comparison-blocks.ts';
export { type FriedmanResult, friedman, type NemenyiResult, nemenyi } from './friedman.ts';
export { ranks } from './ranks.ts';
export { holm, type WilcoxonResult, wilcoxon } from './wilcoxon.ts';
