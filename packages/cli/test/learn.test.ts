import { readFileSync } from 'node:fs';
import { fixturePath } from '@triway/papers-fixtures';
import { expect, test } from 'vitest';
import { triway } from './run.ts';
import { scratchFile } from './scratch.ts';

const [table, clue, answers] = ['fuzzy.csv', 'fuzzy-clue.json', 'fuzzy-expected.json'].map((name) =>
  fixturePath(`paper-fuzzy3w/${name}`),
);
const sixPlaces = (degrees) =>
  Object.values(degrees)
    .map((degree) => Number(degree.toFixed(6)))
    .join(' ');

test.each(Object.entries(JSON.parse(readFileSync(answers, 'utf8'))))(
  'learns the %s concepts',
  async (logic, expected) => {
    const { code, stdout, stderr } = await triway('learn', table, '--clue', clue, '--logic', logic, '--json');
    const learned = JSON.parse(stdout).concepts.map(({ routes, extent, intent }) => ({
      routes: routes.join(' '),
      extent: sixPlaces(extent),
      positive: sixPlaces(intent.positive),
      negative: sixPlaces(intent.negative),
    }));
    expect(learned).toEqual(expected);
    expect(stderr).toMatch(new RegExp(`^.*${logic} logic.*\n$`));
    expect(code).toBe(0);
  },
);

test.each([
  ['a degree above 1 in the table', ',a\nx1,0.5\nx2,1.25\n', '{}', /row 3.*column "a": found 1.25/],
  ['a degree below 0 in the clue', ',a\nx1,0.5\n', '{"extent": {"x1": -0.5}}', /"x1" the degree -0.5/],
  ['an unknown name', ',a\nx1,0.5\n', '{"extent": {"x9": 1}}', /unknown object "x9"/],
])('names %s in one line', async (_, csv, json, message) => {
  const { code, stdout, stderr } = await triway(
    'learn',
    scratchFile('t.csv', csv),
    '--clue',
    scratchFile('c.json', json),
  );
  expect([code, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toMatch(message);
});
