import type { FormalContext } from '@triway/core';
import { type Input, readInput } from './files/read-text.ts';
import { type Held, inputOf, type Named, readContent } from './read-content.ts';
import { tableOf } from './read-table.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { checkRecipe, type Recipe, readRecipe } from './scaling/recipe.ts';
import { scaleTable } from './scaling/scale-table.ts';
import { type ScaleOptions, type Scaling, scalingOfCrosses } from './scaling/scaling.ts';

export interface ContextOptions extends ReadOptions, Omit<ScaleOptions, 'recipe'> {
  /** A recipe, or the path of one. */
  readonly recipe?: Recipe | string;
}

/** A context, with the account of how it was read and scaled. */
export type ReadContext = FormalContext & { readonly reading: Reading & { readonly scaling: Scaling } };

/**
 * Reads a formal context from a file of any format, or from standard input if `path` is `-`. A many-valued table is
 * scaled as by {@link scaleTable}, and a missing cell is unknown.
 *
 * Time and memory are linear in the file's size, beside two bits for each cell of the context.
 *
 * @throws InputError if the file is absent, malformed or ambiguous; LimitError if it is past `maxInput` or `maxCells`.
 * @example const context = await readContext('planets.cxt')
 */
export async function readContext(path: string, options: ContextOptions = {}): Promise<ReadContext> {
  return (await readBoth(await readInput(path, options), options)).scale();
}

/**
 * Reads a context from a file's text or bytes. `file` is its name in messages, and its extension tells the format.
 *
 * @example const context = await parseContext('1 2\n2 3\n', { format: 'fimi' })
 */
export async function parseContext(
  content: string | Uint8Array,
  options: Named<ContextOptions> = {},
): Promise<ReadContext> {
  return (await readBoth(...inputOf(content, options))).scale();
}

/** What an input holds, and the step that makes a context of it. */
export async function readBoth(
  input: Input,
  options: ContextOptions,
): Promise<{ held: Held; scale(): ReadContext; isScaleGiven: boolean }> {
  const given = options.recipe;
  const recipe = typeof given === 'string' ? await readRecipe(given) : given && (await checkRecipe(given));
  const held = await readContent(
    input,
    options,
    recipe?.columns.flatMap(({ column, scale }) => (scale === 'ignore' ? [] : column)),
  );
  const scale = (): ReadContext => {
    const isTreated = options.missing && held.reading.missingCells > 0;
    if ('context' in held && !(isTreated || recipe || options.scale || options.at)) {
      const scaling = scalingOfCrosses(held.context.attributes, held.reading.missingCells);
      return Object.assign(held.context, { reading: { ...held.reading, scaling } });
    }
    const table = tableOf(held, options);
    // The attributes of a cross table are levels only if the user says so.
    const at = options.at ?? ('context' in held && !recipe ? 'all' : undefined);
    const context = scaleTable(table, { ...options, recipe, at });
    return Object.assign(context, { reading: { ...table.reading, scaling: context.scaling } });
  };
  return { held, scale, isScaleGiven: (options.scale ?? options.cut ?? options.at ?? recipe) !== undefined };
}
