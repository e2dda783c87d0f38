export { assertLaw, describeLawResult, LawError } from './assert-law.ts';
export * from './cases/index.ts';
export { type CheckOptions, checkLaw, type LawResult, type LawVerdict } from './check-law.ts';
export { type ConnectionCase, type ConnectionFamily, type ConnectionLaw, lawsOfFamily } from './connection-laws.ts';
export { coreLaws } from './core/index.ts';
export { GALOIS_LAWS } from './galois-laws.ts';
export { defineLaw, type Law } from './law.ts';
export { LEARNING_LAWS } from './learning-laws.ts';
export { selectByName } from './select.ts';
