import { fc, testLaws } from '@triway/laws';
import { expect, test } from 'vitest';
import { isConsistent, reductsOf } from '../src/laws/definition.ts';
import { consistentDecisionCases, reductionLaws, searchExample1 } from '../src/laws/index.ts';

testLaws(test, reductionLaws);

test('the consistent cases are all consistent, and many have several reducts', () => {
  const cases = fc.sample(consistentDecisionCases(), { numRuns: 300, seed: 1 });
  expect(cases.filter((example) => !isConsistent(example))).toEqual([]);
  expect(cases.filter((example) => reductsOf(example).length > 1).length).toBeGreaterThan(100);
});

test('each table that the search for Example 1 finds has the printed reducts', () => {
  const found = new Set(searchExample1().tables.map((example) => `${reductsOf(example)}`));
  expect([...found]).toEqual([`${[0b10011, 0b10101, 0b11010, 0b11100]}`]);
});
