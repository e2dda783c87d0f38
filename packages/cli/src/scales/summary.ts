import type { Preserved } from '@triway/core';
import { consistency, type MultiScaleTable } from '@triway/multiscale';

/** What every answer of `triway scales` opens with, for programs and for people. */
export interface Summary {
  readonly fields: object;
  readonly sentence: string;
}

export function summaryOf(table: MultiScaleTable, preserve: Preserved | undefined): Summary {
  const verdict = consistency(table);
  const { attributes, coarsest: levels } = table;
  if (verdict.consistent) return { fields: { ...verdict, attributes, levels }, sentence: 'The table is consistent.' };
  const kept = preserve === 'possible-decisions' ? "each object's possible decisions" : 'the positive region';
  return {
    fields: { consistent: false, conflict: verdict.witness, attributes, levels },
    sentence: `The table is inconsistent (${verdict.witness.join(' and ')} conflict), so a combination must keep ${kept}.`,
  };
}
