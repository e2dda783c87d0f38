import type { DisplayTable } from '@triway/core';
import type { Atom } from './descriptions.ts';
import type { Classification, RuleSet } from './rules.ts';
import type { MultiScaleTable } from './table.ts';

/** `maths = pass ∧ english = good`. */
export function formatAtoms(atoms: readonly Atom[]): string {
  return atoms.map(({ attribute, value }) => `${attribute} = ${value}`).join(' ∧ ');
}

/** A share to four digits, which shows as 1 only if it is 1. */
export function formatShare(share: number): number {
  return share < 1 ? Math.min(0.9999, Number(share.toPrecision(4))) : 1;
}

/** A row for each rule, named r1, r2…, and a column for each attribute. */
export function rulesTable(rules: RuleSet): DisplayTable {
  const { table, levels } = rules;
  const premises = levels.map(({ attribute, level }) =>
    table.levels[table.indexOf(attribute)].length > 1 ? `${attribute}@${level}` : attribute,
  );
  return {
    header: ['rule', ...premises, ...decisionHeadings(table), 'certainty', 'support'],
    rows: Array.from(rules, ({ premise, conclusion, certainty, support }, index) => [
      ruleName(index),
      ...[...premise, ...conclusion].map(({ value }) => value),
      formatShare(certainty),
      support.join(', '),
    ]),
  };
}

/** A row for each classified object, with the rules named as in {@link rulesTable}. */
export function classificationsTable(table: MultiScaleTable, classified: readonly Classification[]): DisplayTable {
  return {
    header: ['object', ...decisionHeadings(table), 'certainty', 'rules'],
    rows: classified.map(({ object, decision, certainty, rules }) =>
      decision
        ? [object, ...decision, formatShare(certainty), rules.map(ruleName).join(', ')]
        : [object, ...table.decisions.map(() => ''), '', 'none applies'],
    ),
  };
}

function decisionHeadings({ decisions }: MultiScaleTable): string[] {
  return decisions.map(({ name }) => `→ ${name}`);
}

function ruleName(index: number): string {
  return `r${index + 1}`;
}
