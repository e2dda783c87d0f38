import { InputError, quote, UnknownNameError } from './errors.ts';

/** A list of distinct names and their positions: the edge between users' names and the kernels' indices. */
export class Names {
  /** What the names stand for, as messages call it: "object", "attribute", "column". */
  readonly role: string;
  readonly list: readonly string[];
  readonly #positions = new Map<string, number>();

  /** @throws InputError if a name is repeated. */
  constructor(role: string, list: readonly string[]) {
    this.role = role;
    this.list = Object.freeze([...list]);
    for (const [position, name] of list.entries()) {
      this.#positions.set(name, position);
      if (this.#positions.size === position) {
        throw new InputError(`the ${role} ${quote(name)} is named twice; give each ${role} its own name`);
      }
    }
  }

  /** @throws UnknownNameError */
  indexOf(name: string): number {
    // Files are read with their accents composed, and a keyboard may send them apart.
    const position = this.#positions.get(name) ?? this.#positions.get(String(name).normalize());
    if (position === undefined) throw new UnknownNameError(this.role, name, this.list);
    return position;
  }
}

/** `prefix1` to `prefixN`, for rows or columns that came without names. */
export function numberedNames(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);
}

/**
 * The entry of `choices` that a user named.
 *
 * @throws UnknownNameError
 */
export function choose<Choice>(role: string, name: string, choices: Readonly<Record<string, Choice>>): Choice {
  if (!Object.hasOwn(choices, name)) throw new UnknownNameError(role, name, Object.keys(choices));
  return choices[name];
}
