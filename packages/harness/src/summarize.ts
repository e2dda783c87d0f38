import { from, op } from 'arquero';
import type { Row } from './study.ts';

export type Statistic = 'mean' | 'median' | 'min' | 'max' | 'sum' | 'stdev' | 'count';

/**
 * One row for each group of rows that agree on the columns `by`, in order of first appearance, with the named
 * statistics of that group.
 *
 * @example summarize(rows, ['dataset'], { typical: ['median', 'milliseconds'] })
 */
export function summarize<Result extends Row, By extends keyof Result & string, Name extends string>(
  rows: readonly Result[],
  by: readonly By[],
  statistics: Readonly<Record<Name, readonly [Statistic, keyof Result & string]>>,
): (Pick<Result, By> & Record<Name, number>)[] {
  if (rows.length === 0) return [];
  const wanted = Object.entries<readonly [Statistic, string]>(statistics);
  const rollup = Object.fromEntries(wanted.map(([name, [statistic, column]]) => [name, op[statistic](column)]));
  const groups = from(rows, [...new Set([...by, ...wanted.map(([, [, column]]) => column)])]).groupby(...by);
  return groups.rollup(rollup).objects() as (Pick<Result, By> & Record<Name, number>)[];
}
