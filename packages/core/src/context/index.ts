export { classicalConnection } from './classical-connection.ts';
export type { Columns } from './columns.ts';
export { FormalContext, type Incidence, type JoinOptions } from './formal-context.ts';
export { FuzzyContext, isDegree } from './fuzzy-context.ts';
