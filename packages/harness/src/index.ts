export type * from './blocks.ts';
export { type Fold, type FoldOptions, stratifiedFolds } from './folds.ts';
export { grid } from './grid.ts';
export { type RunOptions, type RunProgress, runStudies } from './run.ts';
export type { RunRecord } from './run-record.ts';
export type * from './study.ts';
export { type Statistic, summarize } from './summarize.ts';
export { type Timed, type TimingOptions, timed } from './timed.ts';
