import { InputError, printable } from '@triway/core';
import { type GenericSchema, getDotPath, safeParse } from 'valibot';

/** A value from a JSON file, once it is known to fit a schema. `remedy` ends the message if it does not. */
export function checkShape<Shape>(
  schema: GenericSchema<unknown, Shape>,
  value: unknown,
  remedy: string,
  file?: string,
): Shape {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = getDotPath(issue) ?? 'the top';
  const found = issue.received === 'undefined' ? 'nothing' : printable(issue.received.slice(0, 60));
  const expected = issue.expected === 'never' ? 'no such key' : (issue.expected ?? issue.message);
  throw new InputError(`found ${found} at ${path}, expected ${expected}; ${remedy}`, { file });
}
