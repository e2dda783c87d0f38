import { type Command, Option } from 'commander';
import { addExamples, wholeNumber } from '../arguments.ts';
import { addContextOptions } from '../input.ts';
import { addLatticeOptions, type LatticeFlags } from '../lattices/flags.ts';
import { addSearchOptions, type SearchFlags, withSearch } from '../search-options.ts';

interface Flags extends LatticeFlags, SearchFlags {
  readonly maxConcepts?: number;
}

export function define(command: Command): void {
  addLatticeOptions(command)
    .description('build the concept lattice: the concepts in order, with their covers')
    .option('--count', 'print only the numbers of concepts and covers')
    .option('--json', 'print JSON')
    .addOption(new Option('-o, --output <file>', 'write a .txt or .json file').conflicts(['count', 'json']))
    .option('--max-concepts <count>', 'the most concepts to hold in memory (default: 5000000)', wholeNumber(1))
    .action(buildLattice);
  addSearchOptions(command, ['timeLimit']);
  addContextOptions(command);
  addExamples(command, 'lattice three-way.csv --kind oe', 'lattice mushroom.dat --kind oe --min-support 7900 --count');
}

async function buildLattice(file: string, flags: Flags): Promise<void> {
  const { conceptLattice, counted } = await import('@triway/core');
  const { conceptTable, jsonDocument } = await import('../lattices/listings.ts');
  const { readSubject } = await import('../lattices/subject.ts');
  const { outputFormat, writeOutput } = await import('../output.ts');
  const { note } = await import('../terminal.ts');

  const { output, json, maxConcepts } = flags;
  const printed = json ? 'json' : 'txt';
  const format = output === undefined ? printed : await outputFormat(output, file, ['txt', 'json']);
  const subject = await readSubject(file, flags);
  const lattice = await withSearch({ label: 'building' }, flags, (search) =>
    conceptLattice(subject.context, { ...subject.options, ...search, maxConcepts }),
  );

  if (flags.count) return writeOutput(undefined, [`${lattice.size} ${lattice.coverCount}\n`]);
  const gap = lattice.bottom ? '' : '; the bottom falls short of the support, and is left out';
  note(`${counted(lattice.size, 'concept')}, ${counted(lattice.coverCount, 'cover')}${gap}`);
  const runs = [lattice.stream()];
  const chunks =
    format === 'json' ? jsonDocument(subject, runs, lattice.covers()) : conceptTable(subject, runs, lattice);
  await writeOutput(output, chunks);
}
