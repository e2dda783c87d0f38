import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { conceptLattice, countConcepts } from '@triway/core';
import { readContext } from '@triway/io';
import { describe, expect, test } from 'vitest';

const publicPath = (name) => join(process.env.TRIWAY_DATA_DIR ?? 'absent', '..', name);

describe.skipIf(!existsSync(publicPath('contexts')))('public contexts', () => {
  test.each([
    ['contexts/concepts/liveinwater.cxt', 'classical', 19],
    ['contexts/concepts/bob-ross.cxt', 'classical', 3463],
    ['contexts/concepts/segments.cxt', 'classical', 11_878],
    ['contexts/conexp-clj/ben-and-jerrys-flavors.ctx', 'classical', 16],
    ['contexts/fcatools/planets_en.cxt', 'classical', 12],
    ['bench/zoo.dat', 'oe', 46_367],
  ] as const)('%s has its known number of %s concepts', async (name, kind, count) => {
    expect(countConcepts(await readContext(publicPath(name)), { kind })).toBe(count);
  });

  test.each([
    ['contexts/concepts/digits.cxt', 48, 120],
    ['bench/tic-tac-toe.dat', 59_505, 316_945],
  ])('%s has its known number of covers', { timeout: 30_000 }, async (name, size, coverCount) => {
    expect(conceptLattice(await readContext(publicPath(name)))).toMatchObject({ size, coverCount });
  });
});
