export type { ExtentWitness, PairWitness, Witness } from './criterion.ts';
export { DecisionContext } from './decision-context.ts';
export * from './display.ts';
export { type ContextShape, randomConsistentContext } from './generate.ts';
export {
  type LabelledConcept,
  type MatrixEntry,
  type MatrixOptions,
  type MatrixWorking,
  matrixMethod,
} from './matrix/matrix-method.ts';
export { addToUnion } from './necessary.ts';
export { bySizeThenMembers } from './order.ts';
export {
  type AttributeClasses,
  defaultPreserve,
  InconsistentContextError,
  type Preserve,
  type Reduction,
  type ReductionOptions,
  type ReductOptions,
  reductionOf,
  type SetTest,
} from './reduction.ts';
export { decisionRules, type RuleOptions, type ThreeWayRule } from './rules.ts';
