import type { GaloisConnection, Granule, Provenance } from '@triway/core';
import type { Cases } from './cases/cases.ts';
import type { Law } from './law.ts';

/** A connection, and two arbitrary granules of it. */
export interface ConnectionCase<Extent, Intent> {
  readonly connection: GaloisConnection<Extent, Intent>;
  readonly clue: Granule<Extent, Intent>;
  readonly other: Granule<Extent, Intent>;
}

/** A family of connections to hold to the shared laws. */
export interface ConnectionFamily<Case, Extent, Intent> {
  /** Goes before each law's name: `core/classical`. */
  readonly name: string;
  /** Of the operators. */
  readonly source: string;
  readonly provenance: Provenance;
  readonly cases: Cases<Case>;
  open(example: Case): ConnectionCase<Extent, Intent>;
}

/** A law of every Galois connection, before it is given a family. Its source and provenance default to the family's. */
export interface ConnectionLaw extends Pick<Law, 'name' | 'statement'>, Partial<Pick<Law, 'source' | 'provenance'>> {
  hypothesis?<Extent, Intent>(example: ConnectionCase<Extent, Intent>): boolean;
  conclusion<Extent, Intent>(example: ConnectionCase<Extent, Intent>): boolean;
}

/** The laws, stated of one family. */
export function lawsOfFamily<Case, Extent, Intent>(
  laws: readonly ConnectionLaw[],
  family: ConnectionFamily<Case, Extent, Intent>,
): Law<Case>[] {
  return laws.map((law) => ({
    name: `${family.name}/${law.name}`,
    statement: law.statement,
    source: law.source ?? family.source,
    provenance: law.provenance ?? family.provenance,
    cases: family.cases,
    hypothesis: (example: Case): boolean => law.hypothesis?.(family.open(example)) ?? true,
    conclusion: (example: Case): boolean => law.conclusion(family.open(example)),
  }));
}
