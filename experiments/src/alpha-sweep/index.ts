import type { Plan, Settings, Study } from '@triway/harness';
import { sweepData } from './datasets.ts';
import { sweepReport } from './report.ts';
import { type SweepRow, sweepCells } from './sweep.ts';

export const study: Study<SweepRow> = {
  name: 'alpha-sweep',
  title: 'The α-sweep: learning fuzzy three-way concepts',
  summary:
    'Reruns the experiment of Xu, Yang and Zhang (doi 10.16152/j.cnki.xdxbzr.2020-04-002), which learns concepts from ' +
    'random clues that cover a share α of the objects. Our copy lacks its Tables 4 and 5, so the figures here are ' +
    'not the authors’, and only their two conclusions can be compared.',
  columns: ['dataset', 'objects', 'attributes', 'logic', 'alpha', 'repeat', 'method', 'concepts', 'milliseconds'],
  async plan(settings: Settings): Promise<Plan<SweepRow>> {
    const { contexts, ...data } = await sweepData(settings);
    return { ...data, cells: sweepCells(contexts, settings.seed) };
  },
  report: sweepReport,
};
