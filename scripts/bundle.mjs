import { readdirSync, rmSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { rollup } from 'rollup';

/**
 * Joins a folder's compiled modules into its entry points, in place. What they share goes into the subfolder `chunks`,
 * where `import.meta.url` must still be right. Rollup leaves `const` as it is, which the kernels' speed depends on.
 */
export async function bundle(folder, { entries, chunks }) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll(sep, '/'));
  const modules = names.filter((name) => name.endsWith('.js'));
  const input = modules.filter((name) => entries.test(name)).map((name) => [name, join(folder, name)]);
  const build = await rollup({
    input: Object.fromEntries(input),
    external: (specifier) => !specifier.startsWith('.') && !isAbsolute(specifier),
  });
  for (const name of modules) rmSync(join(folder, name));
  await build.write({
    dir: folder,
    entryFileNames: '[name]',
    chunkFileNames: `${chunks}/[name]-[hash].js`,
    minifyInternalExports: false,
    hoistTransitiveImports: false,
  });
}
