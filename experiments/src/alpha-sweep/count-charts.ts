import { type Chart, summarize } from '@triway/harness';
import { LOGIC_NAMES } from '../logic-names.ts';
import { ALPHAS, type SweepRow } from './sweep.ts';

export function boundChart(literal: readonly SweepRow[]): Chart {
  const values = summarize(literal, ['concepts'], { runs: ['count', 'concepts'] });
  const most = Math.max(...values.map(({ concepts }) => concepts));
  const domain = Array.from({ length: Math.max(16, most) }, (_, index) => index + 1);
  return {
    kind: 'chart',
    name: 'concepts-per-clue',
    title: `No clue gave more than ${most} concepts; the paper allows 16`,
    caption: 'Every data set, α and logic, by the 16 literal routes.',
    provenance: 'ours',
    spec: {
      width: 560,
      height: 200,
      data: { values },
      encoding: {
        x: { field: 'concepts', type: 'ordinal', scale: { domain }, title: 'Distinct concepts from one clue' },
        y: { field: 'runs', type: 'quantitative', title: 'Runs' },
      },
      layer: [{ mark: 'bar' }, { mark: { type: 'text', dy: -8 }, encoding: { text: { field: 'runs' } } }],
    },
  };
}

export function logicChart(literal: readonly SweepRow[]): Chart {
  const named = literal.map((row) => ({ ...row, logic: LOGIC_NAMES[row.logic] }));
  const means = summarize(literal, ['alpha'], { mean: ['mean', 'concepts'] });
  const [first, last] = [means[0], means[means.length - 1]].map(
    ({ alpha, mean }) => `${mean.toFixed(1)} at α = ${alpha}`,
  );
  return {
    kind: 'chart',
    name: 'concepts-by-alpha',
    title: `The mean count goes from ${first} to ${last}`,
    caption: 'Each line is a mean over all data sets and clues; the title’s figures are over all logics too.',
    provenance: 'ours',
    spec: {
      data: { values: summarize(named, ['logic', 'alpha'], { mean: ['mean', 'concepts'] }) },
      mark: { type: 'line', point: true },
      encoding: {
        x: { field: 'alpha', type: 'quantitative', title: 'α', axis: { values: ALPHAS, format: '.1f' } },
        y: { field: 'mean', type: 'quantitative', title: 'Distinct concepts' },
        color: { field: 'logic', type: 'nominal', sort: null, title: 'Logic' },
      },
    },
  };
}
