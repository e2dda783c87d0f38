// Each folder of reports keeps a ledger of the files that the harness wrote there, by hash. Any other file, or one
// that was edited since, is the user's, and is never replaced or removed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '@triway/core';
import { writeWhole } from '@triway/io';
import { jsonText, readStored, type Stored } from './stored.ts';

const LEDGER = '.triway-files.json';
const LEDGER_FORMAT = { format: 'triway-files', version: 1 } as const;

type Entry = readonly [name: string, sha256: string];

export function isReportFolder(folder: string): boolean {
  return existsSync(join(folder, LEDGER));
}

/** @throws UsageError if the folder's name, or one of the names in it, is taken by a file of the user's. */
export async function checkReplaceable(folder: string, names: readonly string[]): Promise<void> {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UsageError(`${folder} is a file, expected a folder; move it, or choose another --out`);
  }
  refuseOthers(folder, names, await ownFiles(folder));
}

/**
 * Puts these files, by name, in place of those that the harness wrote in the folder before.
 *
 * @throws UsageError, before writing anything, if one of the names is taken by a file of the user's.
 */
export async function replaceFiles(folder: string, files: ReadonlyMap<string, string>): Promise<void> {
  const before = await ownFiles(folder);
  refuseOthers(folder, [...files.keys()], before);
  const after = [...files].map(([name, text]): Entry => [name, sha256(text)]);
  mkdirSync(folder, { recursive: true });
  // While files change, the ledger admits both states, so an interrupted run does not lock the next one out.
  await writeLedger(folder, [...before, ...after]);
  for (const [name, text] of files) await writeWhole(join(folder, name), text);
  for (const [name] of before) if (!files.has(name)) rmSync(join(folder, name), { force: true });
  await writeLedger(folder, after);
}

async function ownFiles(folder: string): Promise<Entry[]> {
  if (!isReportFolder(folder)) return [];
  const { files } = await readStored<Stored & { files: Entry[] }>(join(folder, LEDGER), LEDGER_FORMAT);
  return files.filter(([name, hash]) => {
    const file = join(folder, name);
    return !/[/\\]/.test(name) && existsSync(file) && sha256(readFileSync(file)) === hash;
  });
}

function refuseOthers(folder: string, names: readonly string[], own: readonly Entry[]): void {
  const taken = names.find((name) => existsSync(join(folder, name)) && !own.some(([ownName]) => ownName === name));
  if (taken === undefined) return;
  const file = join(folder, taken);
  throw new UsageError(`${file} was not written by Triway, or was edited since; move it, or choose another --out`);
}

async function writeLedger(folder: string, files: readonly Entry[]): Promise<void> {
  await writeWhole(join(folder, LEDGER), jsonText({ ...LEDGER_FORMAT, files }));
}

function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
