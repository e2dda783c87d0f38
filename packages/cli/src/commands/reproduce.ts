import { resolve } from 'node:path';
import type { RunProgress, RunRecord } from '@triway/harness';
import type { Command } from 'commander';
import { addExamples, wholeNumber } from '../arguments.ts';
import type { ProgressBar } from '../progress.ts';

interface Options {
  readonly out: string;
  readonly dataDir?: string;
  readonly offline?: boolean;
  readonly seed: number;
}

export function define(command: Command): void {
  command
    .description('Rerun the papers’ experiments and write their reports.')
    .argument('[studies...]', 'the studies to run, such as alpha-sweep (default: all)')
    .option('--out <dir>', 'the folder for the reports', 'triway-reports')
    .option('--data-dir <dir>', 'read the public data sets from this folder (or set TRIWAY_DATA_DIR)')
    .option('--offline', 'download nothing (or set TRIWAY_OFFLINE=1)')
    .option('--seed <n>', 'the seed of all random draws', wholeNumber(0), 1)
    .action(reproduce);
  addExamples(command, 'reproduce', 'reproduce alpha-sweep --seed 7 --out my-reports');
}

async function reproduce(names: readonly string[], options: Options): Promise<void> {
  const { loadStudies } = await import('@triway/experiments');
  const { runStudies } = await import('@triway/harness');
  const { progressBar } = await import('../progress.ts');
  const { note, print } = await import('../terminal.ts');

  let bar: ProgressBar | undefined;
  const onProgress = ({ study, done, total }: RunProgress): void => {
    if (done === 1) bar = progressBar(study);
    bar?.update(done, total);
    if (done === total) bar?.stop();
  };
  const studies = await loadStudies(names);
  note(`Running ${studies.map(({ name }) => name).join(', ')} with seed ${options.seed}.`);
  const records = await runStudies(studies, { ...options, onProgress, onWarning: note }).finally(() => bar?.stop());
  await print(`${records.map(verdictLines).join('')}Open ${resolve(options.out, 'index.html')}\n`);
}

function verdictLines({ name, verdicts }: RunRecord): string {
  const width = Math.max(...verdicts.map(({ finding }) => finding.length));
  const lines = verdicts.map(
    ({ finding, claim, provenance }) => `  ${finding.padEnd(width)}  ${claim} (${provenance})`,
  );
  return `${[name, ...lines].join('\n')}\n\n`;
}
