import { InputError } from '@triway/core';
import { readJson } from '@triway/io';

/** The first keys of each JSON file that the harness reads back. */
export interface Stored {
  readonly format: string;
  readonly version: number;
}

/** @throws InputError unless the file is of the expected format and version. */
export async function readStored<Content extends Stored>(file: string, expected: Stored): Promise<Content> {
  return checkStored(await readJson(file), expected, file);
}

export function checkStored<Content extends Stored>(value: unknown, expected: Stored, file: string): Content {
  const found = value as Partial<Stored> | null;
  if (found?.format === expected.format && found.version === expected.version) return found as Content;
  const [was, wanted] = [found, expected].map((stored) => `${stored?.format} version ${stored?.version}`);
  throw new InputError(`found ${was}, expected ${wanted}; update Triway, or choose another --out`, { file });
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
