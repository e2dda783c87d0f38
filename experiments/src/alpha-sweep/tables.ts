import { LOGICS } from '@triway/fuzzy3w';
import { type Statistic, summarize, type TableBlock } from '@triway/harness';
import { LOGIC_NAMES } from '../logic-names.ts';
import { ALPHAS, type SweepRow } from './sweep.ts';

const THREE_DIGITS = { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };

export function countTables(rows: readonly SweepRow[]): TableBlock[] {
  const literal = rows.filter(({ method }) => method === 'literal');
  return byLogic(literal, 4, 'Mean number of distinct concepts', ['mean', 'concepts'], (mean) => mean.toFixed(1));
}

export function timeTables(rows: readonly SweepRow[]): TableBlock[] {
  const subject = 'Median milliseconds a clue, literal / fast';
  return byLogic(rows, 5, subject, ['median', 'milliseconds'], (median) => median.toLocaleString('en', THREE_DIGITS));
}

/** The paper's shape, with a data set to a row and an α to a column, once for each logic. */
function byLogic(
  rows: readonly SweepRow[],
  number: number,
  subject: string,
  statistic: readonly [Statistic, keyof SweepRow],
  format: (value: number) => string,
): TableBlock[] {
  const values = summarize(rows, ['logic', 'dataset', 'alpha', 'method'], { value: statistic });
  const shapes = summarize(rows, ['dataset'], { height: ['max', 'objects'], width: ['max', 'attributes'] });
  return LOGICS.map((logic, index) => {
    const cell = (dataset: string, alpha: number): string =>
      values
        .filter((entry) => entry.logic === logic && entry.dataset === dataset && entry.alpha === alpha)
        .map(({ value }) => format(value))
        .join(' / ');
    return {
      kind: 'table',
      title: `Table ${number}${'abc'[index]}. ${subject}, ${LOGIC_NAMES[logic]} logic`,
      provenance: 'rebuilt',
      table: {
        header: ['Data set', 'Size', ...ALPHAS.map((alpha) => `α = ${alpha}`)],
        rows: shapes.map(({ dataset, height, width }) => [
          dataset,
          `${height} × ${width}`,
          ...ALPHAS.map((alpha) => cell(dataset, alpha)),
        ]),
      },
    };
  });
}
