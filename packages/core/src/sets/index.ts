export * from './bit-set.ts';
