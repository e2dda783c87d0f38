import type { ReadOptions, ReadTable } from '@triway/io';
import { type Command, Option } from 'commander';
import { addLevelOptions, atOption, multiScaleInput, type ScaleFlags } from './scales/input.ts';
import type { OutputFlags } from './scales/report.ts';

export interface ScaleRuleOptions extends ReadOptions, ScaleFlags, OutputFlags {
  readonly classify?: string;
}

/** Adds the flags of `triway rules` for many-valued and multi-scale tables. */
export function addScaleRuleOptions(command: Command): Command {
  command.addOption(new Option('--classify <file>', 'apply the rules to the rows of another table'));
  return addLevelOptions(command.addOption(atOption()));
}

/** Writes a table's certain and possible rules, or what they make of new rows, and notes how the table was read. */
export async function printScaleRules(source: ReadTable, options: ScaleRuleOptions): Promise<void> {
  const { counted } = await import('@triway/core');
  const { describeReading } = await import('@triway/io');
  const { classificationsTable, RuleSet, rulesTable } = await import('@triway/multiscale');
  const { writeOutput } = await import('./output.ts');
  const { readNewRows } = await import('./scales/new-rows.ts');
  const { destinationOf, inBatches, jsonEndingIn, writeReport } = await import('./scales/report.ts');
  const { note } = await import('./terminal.ts');

  const destination = await destinationOf(options, source.reading.file);
  const { table, view } = await multiScaleInput(source, options);
  const rules = new RuleSet(table, view);
  const fields = { consistent: rules.certainCount === rules.size, attributes: table.attributes, ...view };
  const writeJson = (key: string, items: Iterable<unknown>): Promise<void> =>
    writeOutput(destination.path, jsonEndingIn(fields, key, inBatches(items)));

  if (options.classify === undefined) {
    if (destination.format === 'json') return writeJson('rules', rules);
    const tally = `${counted(rules.certainCount, 'certain rule')} and ${counted(rules.size - rules.certainCount, 'possible one')}.`;
    return writeReport(destination, fields, [rulesTable(rules), tally]);
  }

  await destinationOf(options, options.classify);
  const rows = await readNewRows(options.classify, source, table, options);
  note(describeReading(rows.reading));
  const classified = rules.classify(rows);
  if (destination.format === 'json') return writeJson('classified', classified);
  const covered = classified.filter(({ decision }) => decision).length;
  const tally = `A rule applies to ${covered} of ${counted(classified.length, 'object')}.`;
  return writeReport(destination, fields, [classificationsTable(table, classified), tally]);
}
