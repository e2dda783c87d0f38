import { type Chart, summarize } from '@triway/harness';
import { describeGrowth, type Growth, growthWithAlpha, growthWithSize } from './growth.ts';
import { ALPHAS, type SweepRow } from './sweep.ts';

const MEDIAN_TIME = { time: ['median', 'milliseconds'] } as const;

export function sizeChart(literal: readonly SweepRow[]): Chart {
  const bars = summarize(literal, ['dataset', 'objects', 'attributes'], MEDIAN_TIME)
    .sort((a, b) => a.objects * a.attributes - b.objects * b.attributes)
    .map(({ dataset, objects, attributes, time }) => ({
      label: `${dataset}, ${objects} × ${attributes}`,
      value: time,
    }));
  return {
    kind: 'chart',
    name: 'time-by-size',
    title: growthTitle('the table', growthWithSize(literal)),
    caption: 'The literal method, over all α and logics. Tables are in order of objects × attributes.',
    provenance: 'ours',
    spec: barSpec(bars, 'Median milliseconds a clue', '.1f'),
  };
}

export function alphaChart(literal: readonly SweepRow[]): Chart {
  return {
    kind: 'chart',
    name: 'time-by-alpha',
    title: growthTitle('α', growthWithAlpha(literal)),
    caption: 'The literal method, over all logics. A time proportional to α would rise ninefold from left to right.',
    provenance: 'ours',
    spec: {
      height: 280,
      data: { values: summarize(literal, ['dataset', 'alpha'], MEDIAN_TIME) },
      mark: { type: 'line', point: true },
      encoding: {
        x: { field: 'alpha', type: 'quantitative', title: 'α', axis: { values: ALPHAS, format: '.1f' } },
        y: {
          field: 'time',
          type: 'quantitative',
          scale: { type: 'log', nice: false, padding: 16 },
          title: 'Median milliseconds (log scale)',
        },
        color: { field: 'dataset', type: 'nominal', sort: null, title: 'Data set' },
      },
    },
  };
}

export function methodChart(literal: readonly SweepRow[], fast: readonly SweepRow[]): Chart {
  const fastTimes = summarize(fast, ['dataset'], MEDIAN_TIME);
  const bars = summarize(literal, ['dataset'], MEDIAN_TIME).map(({ dataset, time }, index) => ({
    label: dataset,
    value: time / fastTimes[index].time,
  }));
  const [least, most] = [Math.min, Math.max].map((end) => end(...bars.map(({ value }) => value)).toFixed(1));
  return {
    kind: 'chart',
    name: 'literal-against-fast',
    title: `The literal method takes ${least} to ${most} times as long as the fast one`,
    caption:
      'Medians over all α and logics. The fast method makes fewer operator calls, and starts some from a concept already found.',
    provenance: 'ours',
    spec: barSpec(bars, 'Literal time ÷ fast time', '.1f'),
  };
}

function growthTitle(factor: string, growth: Growth): string {
  return `Time ${growth.grows ? 'grows' : 'does not grow steadily'} with ${factor}: it rose in ${describeGrowth(growth)}`;
}

function barSpec(bars: { label: string; value: number }[], title: string, format: string): Chart['spec'] {
  return {
    height: { step: 26 },
    data: { values: bars },
    encoding: {
      y: { field: 'label', type: 'nominal', sort: null, title: null },
      x: { field: 'value', type: 'quantitative', title },
    },
    layer: [
      { mark: 'bar' },
      { mark: { type: 'text', align: 'left', dx: 5 }, encoding: { text: { field: 'value', format } } },
    ],
  };
}
