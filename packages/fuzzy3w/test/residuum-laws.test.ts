import { checkLaw, testLaws } from '@triway/laws';
import { expect, test } from 'vitest';
import { residuumLaws } from '../src/laws/index.ts';

const fodor = (a, b) => (a <= b ? 1 : Math.max(1 - a, b));
testLaws(test, residuumLaws(fodor, { name: 'fodor', steps: 4 }), { runs: 20 });

test.each([
  ['product', (a, b) => (a <= b ? 1 : b / a), 'checked'],
  ['Kleene–Dienes', (a, b) => Math.max(1 - a, b), 'refuted'],
  ['Reichenbach', (a, b) => 1 - a + a * b, 'refuted'],
  ['Fodor with one wrong value', (a, b) => (a === 7 / 8 && b === 3 / 8 ? 0.5 : fodor(a, b)), 'refuted'],
])('adjointness is judged on one cell: %s', (name, implies, verdict) => {
  const [areAdjoint] = residuumLaws(implies, { name });
  expect(checkLaw(areAdjoint, { runs: 0 }).verdict).toBe(verdict);
});
