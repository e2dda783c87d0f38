import { expect, test } from 'vitest';
import { study } from '../src/oe-reduction/index.ts';

const { cells } = await study.plan({ seed: 1, offline: true });
const quick = cells.filter(({ key }) => key.part !== 'tables' && !(key.objects > 16));
const rows = (await Promise.all(quick.map((cell) => cell.run()))).flat();
const findings = async (results) => (await study.report(results)).flatMap((block) => block.finding ?? []);

test('without real tables it still judges the examples, the search and the two methods', async () => {
  expect(rows.flatMap((row) => row.decisionConcepts ?? [])).toEqual([8, 11, 12]);
  expect(await findings(rows)).toEqual(['holds under a reading', 'refuted', 'holds']);
});

test('each verdict follows the rows', async () => {
  const changed = rows.map((row) => ({ ...row, holds: false, decisionConcepts: 10, agrees: false }));
  expect(await findings(changed)).toEqual(['not reproduced', 'holds', 'refuted']);
});
