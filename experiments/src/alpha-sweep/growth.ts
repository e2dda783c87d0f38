import { summarize } from '@triway/harness';
import type { SweepRow } from './sweep.ts';

/** Time "grows" when the larger case is the slower in this share of the comparisons. Chance alone gives a half. */
export const GROWTH_SHARE = 0.9;

/** How often the larger of two cases that differ in one respect took longer. */
export interface Growth {
  readonly slower: number;
  readonly comparisons: number;
  readonly grows: boolean;
}

type Case = Pick<SweepRow, 'dataset' | 'logic' | 'alpha' | 'objects' | 'attributes'>;

/** Under one logic and α, compares each table with those that it exceeds in objects or attributes and trails in neither. */
export function growthWithSize(rows: readonly SweepRow[]): Growth {
  return growth(rows, (large, small) => {
    const gains = [large.objects - small.objects, large.attributes - small.attributes];
    return large.alpha === small.alpha && Math.min(...gains) >= 0 && Math.max(...gains) > 0;
  });
}

/** Under one logic and on one table, compares each α with every smaller one. */
export function growthWithAlpha(rows: readonly SweepRow[]): Growth {
  return growth(rows, (large, small) => large.dataset === small.dataset && large.alpha > small.alpha);
}

export function describeGrowth({ slower, comparisons }: Growth): string {
  return `${slower} of ${comparisons} comparisons (${Math.floor((100 * slower) / comparisons)}%)`;
}

function growth(rows: readonly SweepRow[], isLarger: (large: Case, small: Case) => boolean): Growth {
  const cases = summarize(
    rows.filter(({ method }) => method === 'literal'),
    ['dataset', 'objects', 'attributes', 'logic', 'alpha'],
    { time: ['median', 'milliseconds'] },
  );
  const outcomes = cases.flatMap((large) =>
    cases.filter((small) => large.logic === small.logic && isLarger(large, small)).map(({ time }) => large.time > time),
  );
  const slower = outcomes.filter(Boolean).length;
  return { slower, comparisons: outcomes.length, grows: slower / outcomes.length >= GROWTH_SHARE };
}
