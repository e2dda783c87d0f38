/**
 * Where a definition, table or number comes from.
 *
 * - `printed`: legible in the paper.
 * - `rebuilt`: lost from our copy of the paper, and derived from its prose and the literature that it cites.
 * - `ours`: not in the paper.
 */
export type Provenance = 'printed' | 'rebuilt' | 'ours';
