import { expect, test } from 'vitest';
import { checkBlocks } from '../src/check-blocks.ts';
import { summarize } from '../src/index.ts';

const table = { kind: 'table', title: 'T', provenance: 'ours', table: { header: ['n'], rows: [[1]] } };

test.each([
  [{ ...table, provenance: undefined }, 'block 2 of its report, a table, needs "provenance": one of "printed"'],
  [{ ...table, table: [{ n: 1 }] }, 'needs "table": { header'],
  [{ kind: 'verdict', claim: 'C', evidence: 'E', provenance: 'ours', finding: 'true' }, 'needs "finding"'],
  [undefined, 'unknown kind of block "undefined"'],
])('a malformed block is refused: %#', (block, message) => {
  expect(() => checkBlocks([table, block])).toThrow(message);
});

test('a summary refuses a misspelled column or statistic, but not a column that time-outs lack', () => {
  const rows = [{ size: 1, time: 2 }];
  expect(() => summarize(rows, ['size'], { m: ['mean', 'tim'] })).toThrow('unknown column "tim"');
  expect(() => summarize(rows, ['size'], { m: ['average', 'time'] })).toThrow('unknown statistic "average"');
  expect(summarize([{ size: 1, timedOut: true }], ['size'], { n: ['count', 'time'] })).toEqual([{ size: 1, n: 1 }]);
});
