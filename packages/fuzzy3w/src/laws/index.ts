import type { Law } from '@triway/laws';
import { exactnessLaws } from './exactness-laws.ts';
import { latticeLaws } from './lattice-laws.ts';
import { operatorLaws } from './operator-laws.ts';

export { degrees, type FuzzyCase, fuzzyCases, fuzzyClues, typedDegrees } from './cases.ts';
export { type ResiduumLawOptions, residuumLaws } from './residuum-laws.ts';

/** The theorems of `triway/fuzzy3w`, and the control that must fail. */
export const fuzzyLaws: readonly Law[] = [...operatorLaws, ...exactnessLaws, ...latticeLaws];
