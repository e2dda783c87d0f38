import { type ConceptLattice, counted, LimitError, latexTable, markdownTable } from '@triway/core';
import type { Subject } from './subject.ts';

/** Such a table is built whole, in memory. */
const MOST_ROWS = 100_000;

/** A lattice's concepts as a Markdown or booktabs table, numbered as in the terminal. */
export function manuscriptTable(subject: Subject, lattice: ConceptLattice, format: 'md' | 'tex'): string {
  if (lattice.size > MOST_ROWS) {
    const found = `found ${counted(lattice.size, 'concept')}, expected at most ${counted(MOST_ROWS, 'row')} in a .${format} table`;
    throw new LimitError(`${found}; keep the frequent ones with --min-support, or write .txt or .json`);
  }
  const labelOf = (index: number): string => `C${index + 1}`;
  return (format === 'md' ? markdownTable : latexTable)({
    header: ['concept', 'support', 'extent', 'intent', 'lower neighbours'],
    rows: lattice.concepts.map((concept) => [
      labelOf(concept.index),
      ...subject.cellsOf(concept),
      lattice.lowerIndices(concept.index).map(labelOf).join(' '),
    ]),
  });
}
