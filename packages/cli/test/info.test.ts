import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { triway } from './run.ts';
import { scratchFile } from './scratch.ts';

test('shows the shape, the duplicates and the lattice, aligned for Chinese', async () => {
  const { stdout } = await triway('info', scratchFile('f.csv', ',会飞,b,c\n麻雀,是,1,红\n燕子,是,1,红\n金鱼,否,0,?\n'));
  expect(stdout).toBe(`format         csv, utf-8
table          3 objects × 3 columns
missing        1 cell
equal objects  {"麻雀", "燕子"}
equal columns  {"会飞", "b"}
context        3 attributes
lattice        2 classical concepts

column  type   values  missing  scaled
------  -----  ------  -------  --------
会飞    marks       2        0  as marks
b       marks       2        0  as marks
c       text        1        1  nominal
`);
});

test('an unknown cell keeps two objects of a .cxt file apart', async () => {
  const { stdout } = await triway('info', scratchFile('f.cxt', 'B\n\n3\n1\n\np\nq\nr\na\n.\n?\n.\n'), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ duplicateObjects: [['p', 'r']], columns: [{ values: 1, missing: 1 }] });
});

test('describes a table of degrees, and says what would make it a context', async () => {
  const { code, stdout } = await triway('info', scratchFile('f.csv', ',a\np,0.5\n'));
  expect(code).toBe(0);
  expect(stdout).toMatch(/context +none.*--cut/);
});

test.each([
  ['a lying header', () => scratchFile('f.cxt', 'B\n\n1000000000\n1\n\np\na\nX\n'), /1,000,000,000 objects/],
  ['a ragged row', () => scratchFile('f.csv', ',a,b\np,1,0\nq,1\n'), /row 3/],
  ['an empty file', () => scratchFile('f.cxt', ''), /empty/],
  ['a folder', () => dirname(scratchFile('f.csv')), /folder/],
  [
    'a binary file',
    () =>
      scratchFile(
        'f.csv',
        new Uint8Array(10_000).map((_, at) => at * at),
      ),
    /not text/,
  ],
])('refuses %s in one line', async (_, pathOf, cause) => {
  const { code, stdout, stderr } = await triway('info', pathOf());
  expect([code, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toMatch(cause);
});
