import { type RunRecord, runRecord } from './run-record.ts';
import type { Row, Settings, Study } from './study.ts';
import { checkDestination, writeReport } from './write-report.ts';

export interface RunProgress {
  readonly study: string;
  /** Cells finished, out of `total`. */
  readonly done: number;
  readonly total: number;
}

export interface RunOptions extends Partial<Settings> {
  /** The folder for the reports. */
  readonly out: string;
  readonly onProgress?: (progress: RunProgress) => void;
  /** Told, before a study's cells run, of each missing input and each warning of its plan. */
  readonly onWarning?: (message: string) => void;
}

/**
 * Runs studies one after another, and writes each one's report to `out/NAME/` and an index to `out/`. Reports of
 * other studies in `out` are kept, and stay in the index. The default seed is 1.
 *
 * @throws UsageError if a report would replace a file that the harness did not write.
 * @example await runStudies([study], { out: 'triway-reports', seed: 7 })
 */
export async function runStudies(studies: readonly Study[], options: RunOptions): Promise<RunRecord[]> {
  const { out, seed = 1, dataDir, offline, onProgress, onWarning } = options;
  await checkDestination(out, studies);
  const records: RunRecord[] = [];
  for (const study of studies) {
    const plan = await study.plan({ seed, dataDir, offline });
    for (const warning of plan.warnings ?? []) onWarning?.(warning);
    for (const { name, reason } of plan.missing ?? []) onWarning?.(`Going on without ${name}. ${reason}`);
    const rowsByCell: Row[][] = [];
    for (const cell of plan.cells) {
      rowsByCell.push(await cell.run());
      onProgress?.({ study: study.name, done: rowsByCell.length, total: plan.cells.length });
    }
    const rows = rowsByCell.flat();
    const blocks = await study.report(rows);
    const record = runRecord(study, plan, seed, blocks);
    await writeReport(out, record, rows, blocks);
    records.push(record);
  }
  return records;
}
