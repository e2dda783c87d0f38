import type { FormalContext } from '@triway/core';
import type { TableBlock } from '@triway/harness';

/** A context that stands in for a lost table. */
export function crossTable(context: FormalContext, title: string): TableBlock {
  const { objects, attributes } = context;
  const rows = objects.map((object) => [
    object,
    ...attributes.map((name) => (context.incidence(object, name) ? '×' : '')),
  ]);
  return { kind: 'table', title, provenance: 'rebuilt', table: { header: ['Object', ...attributes], rows } };
}
