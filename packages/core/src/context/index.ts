export { classicalConnection } from './classical-connection.ts';
export type { Columns } from './columns.ts';
export { FormalContext, type Incidence } from './formal-context.ts';
export { FuzzyContext, isDegree } from './fuzzy-context.ts';
