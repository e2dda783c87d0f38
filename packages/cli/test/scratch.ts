import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path in a folder of its own, which goes when the test ends. With `contents`, the file is written. */
export function scratchFile(name, contents) {
  const folder = mkdtempSync(join(tmpdir(), 'triway-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (contents !== undefined) writeFileSync(join(folder, name), contents);
  return join(folder, name);
}
