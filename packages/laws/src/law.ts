import type { Provenance } from '@triway/core';
import type { Cases } from './cases/cases.ts';

/** A statement that can be checked on cases. A law is checked, never proved. */
export interface Law<Case = unknown> {
  /** Spells the statement, after the package's name: `core/classical/closure-is-idempotent`. */
  readonly name: string;
  readonly statement: string;
  /** The paper and its numbered item, or the textbook. */
  readonly source: string;
  readonly provenance: Provenance;
  readonly cases: Cases<Case>;
  /** Default: every case meets it. */
  hypothesis?(example: Case): boolean;
  conclusion(example: Case): boolean;
  /** `refuted` for a claim that is known to be false, and must keep its counterexample. Default: `checked`. */
  readonly expected?: 'checked' | 'refuted';
}

/** Returns the law as given. It is there so that the type of a case is inferred from `cases`. */
export function defineLaw<Case>(law: Law<Case>): Law<Case> {
  return law;
}
