import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { triway } from './run.ts';
import { scratchFile } from './scratch.ts';

const DEGREES = ',a,b\np,0.8,0.1\nq,0.5,1\n';

test('degrees stay where the format holds them, and need a cut where it does not', async () => {
  const [input, output] = [scratchFile('f.csv', DEGREES), scratchFile('f.cxt')];
  expect((await triway('convert', input, '-', '--to', 'markdown')).stdout).toContain('| p | 0.8 | 0.1 |');
  expect(await triway('convert', input, output)).toMatchObject({ code: 2, stderr: expect.stringContaining('--cut') });
  expect(existsSync(output)).toBe(false);
  expect((await triway('convert', input, output, '--cut', '0.5')).stderr).toContain('2 columns cut at 0.5');
  expect(readFileSync(output, 'utf8')).toBe('B\n\n2\n2\n\np\nq\na\nb\nX.\nXX\n');
});

test('says what FIMI cannot hold', async () => {
  const { stdout, stderr } = await triway('convert', scratchFile('f.csv', ',a,b\np,0,1\n'), '-', '--to', 'fimi');
  expect(stdout).toBe('2\n');
  expect(stderr).toMatch(
    /names of the objects\n.*names of the attributes.*\n.*1 attribute that no object has \("a"\)\n$/,
  );
});

test('a recipe goes out and in', async () => {
  const recipe = scratchFile('recipe.json');
  await triway(
    'convert',
    scratchFile('f.csv', DEGREES),
    '-',
    '--scale',
    'a=bins:2，b=ordinal',
    '--save-recipe',
    recipe,
  );
  const { stdout } = await triway('convert', scratchFile('g.csv', ',a,b\nr,0,0.7\n'), '-', '--recipe', recipe);
  expect(stdout).toBe(',a<0.65,a>=0.65,b>=0.1,b>=1\nr,1,0,1,0\n');
});
