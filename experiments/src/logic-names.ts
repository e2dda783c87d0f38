import type { Logic } from '@triway/fuzzy3w';

/** The logics as a report spells them. */
export const LOGIC_NAMES: Readonly<Record<Logic, string>> = {
  lukasiewicz: 'Łukasiewicz',
  goedel: 'Gödel',
  product: 'product',
};
