export { type ChainOptions, ChainScaling } from './chain-scaling.ts';
export { type ConnectionOptions, fuzzyConnection } from './connection.ts';
export { type Implication, residuumConnection } from './definition.ts';
export { type FuzzifyOptions, fuzzify, type Normalization } from './fuzzify.ts';
export type { FuzzyConnection, FuzzySet } from './fuzzy-set.ts';
export { DEFAULT_LOGIC, implies, LOGICS, type Logic } from './logic.ts';
export type { Degrees } from './named-sides.ts';
export {
  type Clue,
  type FuzzyExtent,
  type FuzzyGranule,
  type FuzzyIntent,
  type FuzzyKind,
  type FuzzyOperators,
  type FuzzyOptions,
  fuzzyOperators,
} from './operators.ts';
export { randomClue } from './random-clue.ts';
export {
  countFuzzyConcepts,
  type FuzzyConceptOptions,
  type FuzzyLattice,
  fuzzyConcepts,
  fuzzyLattice,
} from './whole-lattice.ts';
