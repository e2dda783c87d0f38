export { countGenerators, type Stability, stabilityOf } from './stability.ts';
export { largestConcepts, mostStableConcepts, type StableConcept, type TopOptions } from './top-concepts.ts';
