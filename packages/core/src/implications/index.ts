export { canonicalBasis } from './canonical-basis.ts';
export { checkImplication, type ImplicationCheck } from './check-implication.ts';
export { closureUnder, entails } from './entailment.ts';
export { type AssociationOptions, luxenburgerBasis } from './luxenburger-basis.ts';
export type { Implication, ImplicationKind, Rule } from './rule.ts';
export type { RuleOptions } from './rule-list.ts';
