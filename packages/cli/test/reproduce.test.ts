import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { triway } from './run.ts';

let out = '';
beforeEach(() => {
  out = mkdtempSync(join(tmpdir(), 'triway-'));
});
afterEach(() => rmSync(out, { recursive: true }));

test('prints the verdicts and where the report is', async () => {
  const { code, stdout } = await triway('reproduce', 'loan-case', '--out', out, '--seed', '7');
  expect(code).toBe(0);
  expect(stdout).toContain('holds  The 16 routes reach at most 6 concepts. (ours)');
  expect(stdout).toContain(join(out, 'index.html'));
  expect(JSON.parse(readFileSync(join(out, 'loan-case/run.json'), 'utf8')).seed).toBe(7);
});

test('an unknown study and a folder with its own README are bad usage', async () => {
  writeFileSync(join(out, 'README.md'), 'mine');
  const refusal = (text) => ({ code: 2, stdout: '', stderr: expect.stringContaining(text) });
  expect(await triway('reproduce', 'loan', '--out', out)).toEqual(refusal('unknown study "loan"'));
  expect(await triway('reproduce', 'loan-case', '--out', out)).toEqual(refusal('choose another --out'));
});
