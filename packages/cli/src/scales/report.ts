export { inBatches, jsonWithList as jsonEndingIn } from '../report.ts';
