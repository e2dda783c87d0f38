import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  type BitSet,
  bitSetOf,
  type ClosedSetProblem,
  closedSets,
  complementOf,
  estimateClosedSets,
  seededRandom,
} from 'triway/core';
import { countClosedSetsInThreads } from 'triway/core/threads';
import { readContext } from 'triway/io';
import { publicFile } from '../files.ts';
import type { Section, Wanted } from '../main.ts';
import { figure, geometricMean, race, secondsOf, speedup } from '../measure.ts';
import { type PeerCount, runCounter, runYardstick } from '../yardstick.ts';

const PYTHON = fileURLToPath(new URL('../../node_modules/.cache/pyfim/bin/python', import.meta.url));
const PEER = fileURLToPath(new URL('../peers/closed-sets.py', import.meta.url));

/** A name ends in `/oe` if the table goes beside its complement. */
const CONCEPTS: Readonly<Record<string, number>> = {
  mushroom: 238_710,
  adult: 1_719_642,
  'chess-500': 1_051_400,
  T10I4D100K: 2_347_376,
  'random-1000x50': 1_190_289,
  'random-100x100': 932_687,
  'votes/oe': 4_987_157,
  'mushroom-100/oe': 3_449_136,
  'tic-tac-toe/oe': 15_230_650,
  'nursery-4320/oe': 7_177_276,
};

const GENERATED: Readonly<Record<string, () => ClosedSetProblem>> = {
  'dense-60x48': () => randomTable(60, 48, 0.65),
  'sparse-20000x400': () => randomTable(20_000, 400, 0.02),
  'tall-1000000x16': () => randomTable(1_000_000, 16, 0.3),
  'tall-100000x18/ae': () => aboveComplement(randomTable(100_000, 18, 0.3)),
  'wide-16x50000': () => randomTable(16, 50_000, 0.3),
  'frequent-5000x50/support-50': () => ({ ...randomTable(5000, 50, 0.4), minSupport: 50 }),
  'no-diagonal-24': () => tableOf(24, 24, (row, column) => row !== column),
};

const LONG: Readonly<Record<string, () => ClosedSetProblem>> = {
  'threads-random-1500x52': () => randomTable(1500, 52, 0.39),
  'threads-no-diagonal-27': () => tableOf(27, 27, (row, column) => row !== column),
};

export async function* run(wanted: Wanted): AsyncGenerator<Section> {
  yield await besidePeers(wanted);

  const generated: string[][] = [];
  for (const [name, make] of Object.entries(GENERATED).filter(([name]) => wanted(name))) {
    const problem = make();
    let count = 0;
    let estimate = 0;
    const best = await race({
      search: () => secondsOf(() => (count = readAll(problem).count)),
      estimate: () => secondsOf(() => (estimate = estimateClosedSets(problem).concepts)),
    });
    generated.push([name, String(count), figure(best.search), figure(estimate), figure(best.estimate)]);
  }
  yield {
    title: 'Closed sets of generated tables, one thread',
    header: ['input', 'concepts', 'seconds', 'estimate', 'its seconds'],
    rows: generated,
  };

  const threaded: string[][] = [];
  for (const [name, make] of Object.entries(LONG).filter(([name]) => wanted(name))) {
    const problem = make();
    const on = (threads: number) => () => secondsOf(() => countClosedSetsInThreads(problem, { threads }));
    const { one, two } = await race({ one: on(1), two: on(2) }, 2);
    threaded.push([name, figure(one), figure(two), speedup(one, two)]);
  }
  yield { title: 'Counting closed sets, seconds', header: ['input', '1 thread', '2 threads', 'ratio'], rows: threaded };
}

async function besidePeers(wanted: Wanted): Promise<Section> {
  const hasPyfim = existsSync(PYTHON);
  if (!hasPyfim) console.log('skipped: pyfim is not installed; run bench/peers/install-pyfim.sh');
  const rows: string[][] = [];
  const ratios: Record<'yardstick' | 'pyfim', number[]> = { yardstick: [], pyfim: [] };
  for (const [name, concepts] of Object.entries(CONCEPTS).filter(([name]) => wanted(name))) {
    const [file, kind] = name.split('/');
    const path = publicFile(`../bench/${file}.dat`);
    if (path === undefined) continue;
    const { objects, has } = await readContext(path);
    const rowCount = objects.length;
    const problem = { rowCount, columns: kind ? [...has, ...complements(has, rowCount)] : has };
    const args = kind ? [path, '--oe'] : [path];
    const checked = (run: PeerCount | undefined): number | undefined => {
      if (run && run.count !== concepts) throw new Error(`${name}: counted ${run.count}, expected ${concepts}`);
      return run?.seconds;
    };
    const { triway, yardstick } = await race({
      triway: () => checked(readAll(problem)),
      yardstick: () => checked(runYardstick('closed-sets.mjs', args)),
    });
    // Once only: it is slow, and C needs no warming up.
    const pyfim = hasPyfim ? checked(runCounter(PYTHON, [PEER, ...args])) : undefined;
    if (triway && yardstick) ratios.yardstick.push(yardstick / triway);
    if (triway && pyfim) ratios.pyfim.push(pyfim / triway);
    const beside = (theirs: number | undefined): string[] => [figure(theirs), speedup(theirs, triway)];
    rows.push([name, String(concepts), figure(triway), ...beside(yardstick), ...beside(pyfim)]);
  }
  const mean = (values: number[]): string[] => ['', values.length > 0 ? geometricMean(values).toFixed(2) : ''];
  if (rows.length > 1) rows.push(['geometric mean', '', '', ...mean(ratios.yardstick), ...mean(ratios.pyfim)]);
  return {
    title:
      'Closed sets on one thread, seconds after loading. Triway sums every intent and support, in a process that has ' +
      'searched before; the peers only count, each in a new process.',
    header: ['input', 'concepts', 'Triway', 'yardstick', 'ratio', 'pyfim', 'ratio'],
    rows,
  };
}

function readAll(problem: ClosedSetProblem): PeerCount & { readonly checksum: number } {
  const start = performance.now();
  let count = 0;
  let checksum = 0;
  for (const batch of closedSets(problem)) {
    count += batch.count;
    checksum = (checksum + sumOf(batch.intents) + sumOf(batch.supports)) | 0;
  }
  return { count, checksum, seconds: (performance.now() - start) / 1000 };
}

function sumOf(values: Int32Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum = (sum + values[index]) | 0;
  return sum;
}

function complements(columns: readonly BitSet[], rowCount: number): BitSet[] {
  return columns.map((column) => complementOf(column, rowCount));
}

/** The rows must fill whole words. */
function aboveComplement({ rowCount, columns }: ClosedSetProblem): ClosedSetProblem {
  const below = complements(columns, rowCount);
  return { rowCount: 2 * rowCount, columns: columns.map((above, at) => Int32Array.from([...above, ...below[at]])) };
}

function randomTable(rowCount: number, width: number, density: number): ClosedSetProblem {
  const random = seededRandom(rowCount, width);
  return tableOf(rowCount, width, () => random.uniform() < density);
}

function tableOf(rowCount: number, width: number, has: (row: number, column: number) => boolean): ClosedSetProblem {
  const rows = Array.from({ length: rowCount }, (_, row) => row);
  const rowsOf = (column: number): number[] => rows.filter((row) => has(row, column));
  return { rowCount, columns: Array.from({ length: width }, (_, column) => bitSetOf(rowCount, rowsOf(column))) };
}
