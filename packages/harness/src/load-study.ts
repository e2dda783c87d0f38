import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '@triway/core';
import type { Study } from './study.ts';

const PARTS = { name: 'string', title: 'string', summary: 'string', plan: 'function', report: 'function' } as const;

/**
 * The study that a module exports, as `study` or by default. Loading runs the module's code.
 *
 * @throws InputError if it cannot be loaded, or exports no study.
 * @example await runStudies([await loadStudy('study.mjs')], { out: 'triway-reports' })
 */
export async function loadStudy(path: string | URL): Promise<Study> {
  const file = typeof path === 'string' ? path : fileURLToPath(path);
  if (!existsSync(file)) throw new InputError('no such file; expected a module that exports a study', { file });
  const { href } = pathToFileURL(resolve(file));
  const exported = await import(href).catch((error: NodeJS.ErrnoException): never => {
    throw new InputError(`cannot be loaded: ${whyNotLoaded(error)}`, { file });
  });
  const study = exported.study ?? exported.default;
  if (!study) throw new InputError('exports no study; expected `export const study = { … }`', { file });
  for (const [part, type] of Object.entries(PARTS)) {
    if (typeof study[part] === type) continue;
    throw new InputError(`the study's ${part} is ${typeof study[part]}, expected a ${type}`, { file });
  }
  return { ...study, plan: study.plan, report: study.report, module: href };
}

function whyNotLoaded(error: NodeJS.ErrnoException): string {
  if (error?.code === 'ERR_UNKNOWN_FILE_EXTENSION') return 'this Node cannot run that kind of file; write a .mjs file';
  const reason = String(error).replace(/ imported from .*|\n.*/s, '');
  return reason.includes("package 'triway'") ? `${reason}; install triway in the study's folder or above it` : reason;
}
