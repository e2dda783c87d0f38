import type { ReadOptions, ReadTable } from '@triway/io';
import { type Command, Option } from 'commander';
import { wholeNumber } from './arguments.ts';

/** Adds the flags that say how to read a table. Their values have the names and shapes of `ReadOptions`. */
export function addReadOptions(command: Command): Command {
  const options = [
    new Option('--format <format>', 'csv, tsv or data (default: by the extension)'),
    new Option('--header', 'the first row names the columns'),
    new Option('--no-header', 'the first row is an object'),
    new Option('--names <column>', 'the column of object names: a name, a position from 1, or last'),
    new Option('--no-names', 'no column holds object names'),
    new Option('--ignore <columns>', 'columns to leave out, separated by commas').argParser(list),
    new Option('--marks <has,lacks>', 'a pair of marks, such as t,f').argParser(list),
    new Option('--missing-marks <marks>', 'what stands for a missing cell (default: ?,NA,NaN)').argParser(list),
    new Option('--missing <treatment>', 'take a missing cell as a value, or drop its row').choices(['value', 'drop']),
    new Option('--encoding <name>', 'such as gb18030, big5 or windows-1252 (default: detected)'),
    new Option('--max-input <MB>', 'the largest input to read (default: 512)').argParser(wholeNumber(1)),
  ];
  for (const option of options) command.addOption(option.helpGroup('Reading:'));
  return command;
}

/** Reads a command's table as its flags say. `-` is standard input. */
export async function readInput(file: string, options: ReadOptions): Promise<ReadTable> {
  const { readTable } = await import('@triway/io');
  return readTable(file, options);
}

/** A list typed with commas, which a repeated flag adds to. */
function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(/[,，]/).map((item) => item.trim())];
}
