import { InputError } from '@triway/core';
import * as v from 'valibot';

export const provenance = v.picklist(['printed', 'rebuilt', 'ours']);
export const sentence = v.pipe(v.string(), v.minLength(1));
/** A set of objects or attributes. */
export const names = v.array(v.string());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/**
 * The content of a versioned JSON file.
 *
 * @throws InputError if it is of a later version, or does not fit the schema.
 */
export function parseVersioned<Shape>(schema: v.GenericSchema<unknown, Shape>, value: unknown, file: string): Shape {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue) ?? 'the top';
  if (path === 'version' && typeof issue.input === 'number' && issue.input > 1) {
    throw new InputError(`found version ${issue.input}, expected 1; update Triway`, { file });
  }
  const found = issue.received === 'undefined' ? 'nothing' : issue.received.slice(0, 60);
  const expected = issue.expected === 'never' ? 'no such key' : (issue.expected ?? issue.message);
  throw new InputError(`found ${found} at ${path}, expected ${expected}; docs/claims.md has the format`, { file });
}
