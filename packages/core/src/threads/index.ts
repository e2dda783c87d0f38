// The one entry point of core that needs Node.
export * from './closed-sets.ts';
export * from './concepts.ts';
export * from './hitting-sets.ts';
export * from './start-worker.ts';
