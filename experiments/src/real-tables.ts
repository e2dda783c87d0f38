import type { MissingInput, Plan, Settings } from '@triway/harness';
import { type Dataset, DatasetUnavailableError, loadDataset } from '@triway/io';

/** The public data sets that can be had, with a plan's account of them and of the rest. */
export async function realTables(
  names: readonly string[],
  settings: Settings,
): Promise<Omit<Plan, 'cells'> & { readonly sets: Dataset[] }> {
  const load = (name: string): Promise<Dataset | MissingInput> =>
    loadDataset(name, settings).catch((error: unknown) => {
      if (error instanceof DatasetUnavailableError) return { name, reason: error.message };
      throw error;
    });
  const loaded = await Promise.all(names.map(load));
  const sets = loaded.filter((set) => 'table' in set);
  return {
    sets,
    inputs: sets.map(({ name, sha256, credit }) => ({ name, sha256, credit })),
    missing: loaded.filter((set) => 'reason' in set),
    warnings: sets.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`)),
  };
}
