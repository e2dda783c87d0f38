// Compiles the workspace into dist/, which is the one installable package, `triway`.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bundle } from './bundle.mjs';

const require = createRequire(import.meta.url);
const compiler = join(dirname(require.resolve('typescript/package.json')), 'bin/tsc');

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [compiler, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });

// Siblings become self-references, which Node resolves through the root package's `exports`.
for (const name of readdirSync('dist', { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
  const file = join('dist', name);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(['"])@triway\//g, '$1triway/'));
}

// Every command loads these two, and finding their many small modules would take longer than a small job does.
await bundle('dist/packages/core/src', { entries: /^(threads\/)?index\.js$|-worker\.js$/, chunks: 'threads' });
await bundle('dist/packages/io/src', { entries: /^index\.js$/, chunks: 'formats' });

// Assets keep their place relative to the code that opens them.
const packages = [...readdirSync('packages').map((name) => join('packages', name)), 'papers-fixtures', 'experiments'];
for (const folder of packages) {
  for (const name of readdirSync(folder).filter((name) => /^(assets|schemas|paper-.+)$/.test(name))) {
    cpSync(join(folder, name), join('dist', folder, name), { recursive: true });
  }
}

chmodSync(require('../package.json').bin.triway, 0o755);
