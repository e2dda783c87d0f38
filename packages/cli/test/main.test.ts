import { expect, test } from 'vitest';
import { commandLoaders } from '../src/commands/index.ts';
import { triway } from './run.ts';

test.each([...commandLoaders().keys()])('%s --help shows an example', async (name) => {
  const { code, stdout } = await triway(name, '--help');
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\n  triway ${name}`));
});

test('a mistyped command is a usage error that suggests the right one', async () => {
  const { code, stderr } = await triway('lern');
  expect(code).toBe(2);
  expect(stderr).toContain('Did you mean learn?');
});
