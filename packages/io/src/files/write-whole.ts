import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { UsageError } from '@triway/core';
import { systemReason } from './system-reason.ts';

/**
 * Writes a file whole or not at all, and makes its folder if need be.
 *
 * @throws UsageError if the system refuses. A file that was there is then as it was.
 */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  try {
    await mkdir(dirname(path), { recursive: true });
    const present = await stat(path).catch((): undefined => undefined);
    // An atomic write renames over its target, which would replace a pipe or a device.
    if (present && !present.isFile()) await writeFile(path, data);
    else await writeFileAtomic(path, Buffer.from(data));
  } catch (error) {
    throw new UsageError(`${path}: cannot be written: ${systemReason(error)}`);
  }
}
