import { getSystemErrorMap } from 'node:util';

/** Why the system refused a file, in words and without the path. Any other error is thrown on. */
export function systemReason(error: unknown): string {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  if (code === 'EISDIR') return 'it is a folder, not a file';
  return getSystemErrorMap().get(errno)?.[1] ?? String(code);
}
