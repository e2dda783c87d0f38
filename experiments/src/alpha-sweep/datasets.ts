import { createHash } from 'node:crypto';
import { FuzzyContext, numberedNames, seededRandom } from '@triway/core';
import { fuzzify } from '@triway/fuzzy3w';
import type { Input, MissingInput, Settings } from '@triway/harness';
import { DatasetUnavailableError, loadDataset } from '@triway/io';

export interface SweepData extends Input {
  readonly context: FuzzyContext;
  readonly warnings?: readonly string[];
}

/** Printed. */
const PUBLIC_SETS = ['libras', 'vehicle', 'winequality-red', 'winequality-white'] as const;

/** The names are printed; the shapes and the uniform degrees are rebuilt. */
const GENERATED_SETS = [
  ['owndata1', 1000, 20],
  ['owndata2', 2000, 50],
  ['owndata3', 5000, 50],
  ['owndata4', 10000, 100],
] as const;

/** The paper's eight data sets, less the public ones that cannot be had. */
export async function sweepData(settings: Settings): Promise<{ sets: SweepData[]; missing: MissingInput[] }> {
  const loaded = await Promise.all(PUBLIC_SETS.map((name) => publicSet(name, settings)));
  const generated = GENERATED_SETS.map(([name, height, width]) => generatedSet(name, height, width, settings.seed));
  return {
    sets: [...loaded.filter((set) => 'context' in set), ...generated],
    missing: loaded.filter((set) => 'reason' in set),
  };
}

async function publicSet(name: (typeof PUBLIC_SETS)[number], settings: Settings): Promise<SweepData | MissingInput> {
  try {
    const { table, decision, sha256, credit, warnings } = await loadDataset(name, settings);
    return { name, sha256, credit, warnings, context: fuzzify(table.without([decision]), { normalize: 'max' }) };
  } catch (error) {
    if (error instanceof DatasetUnavailableError) return { name, reason: error.message };
    throw error;
  }
}

function generatedSet(name: string, height: number, width: number, seed: number): SweepData {
  const random = seededRandom(seed, name);
  const degrees = new Float64Array(height * width).map(() => random.uniform());
  return {
    name,
    sha256: createHash('sha256').update(degrees).digest('hex'),
    credit: 'Generated from the seed, with uniform degrees (rebuilt).',
    context: new FuzzyContext(numberedNames('x', height), numberedNames('a', width), degrees),
  };
}
