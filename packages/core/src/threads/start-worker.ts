import { extname } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Starts a thread on a module. In the workspace that is TypeScript, and a thread does not inherit a loader. */
export function startWorker(module: URL, options: WorkerOptions): Worker {
  if (extname(module.pathname) !== '.ts') return new Worker(module, options);
  const [loader, entry] = [import.meta.resolve('tsx/esm/api'), module].map((url) => JSON.stringify(url));
  const script = `import(${loader}).then((tsx) => (tsx.register(), import(${entry})))`;
  return new Worker(script, { ...options, eval: true });
}
