export const PAPER = 'Xu, Yang and Zhang, doi 10.16152/j.cnki.xdxbzr.2020-04-002';

export const OURS = { source: 'Triway', provenance: 'ours' } as const;
