import { Table } from '@triway/core';
import { expect, test } from 'vitest';
import { exampleBlocks, exampleCells } from '../src/multi-scale/examples.ts';
import { foldCells } from '../src/multi-scale/folds.ts';
import { generalisationBlocks } from '../src/multi-scale/generalisation.ts';
import { missBlocks, missCells } from '../src/multi-scale/misses.ts';

const rowsOf = async (cells) => (await Promise.all(cells.map((cell) => cell.run()))).flat();
const findingsOf = (blocks) => blocks.filter(({ kind }) => kind === 'verdict').map(({ finding }) => finding);
const foldsOf = (rows) =>
  rowsOf(foldCells([{ name: 'made', decision: 'd', table: Table.fromRows({ attributes: ['x', 'd'], rows }) }], 1));

test('class A holds under one reading, and r10 of class B under none', async () => {
  const rows = await rowsOf(exampleCells());
  expect(rows.filter(({ failed }) => failed.includes('r10')).length).toBe(2);
  expect(findingsOf(exampleBlocks(rows))).toEqual(['holds under a reading', 'partly reproduced']);
});

test('the printed algorithms miss on random tables', async () => {
  expect(findingsOf(missBlocks(await rowsOf(missCells(1))))).toEqual(['refuted']);
});

test('a held-out outlier does not stretch the bins', async () => {
  const rows = Array.from({ length: 20 }, (_, row) => (row % 2 ? [2, 'low'] : [9, 'high']));
  const finest = (await foldsOf([...rows, [1e6, 'high']])).filter(({ scale }) => scale === 'finest');
  // Only in the fold that holds the outlier out do the bins tell 2 from 9.
  expect(finest.filter(({ correct, heldOut }) => correct === heldOut).length).toBe(1);
});

test('generalisation is denied where coarsening gains nothing, and not judged without tables', async () => {
  const rows = await foldsOf(Array.from({ length: 20 }, (_, row) => (row % 2 ? [2, 'low'] : [9, 'high'])));
  expect(findingsOf(generalisationBlocks(rows))).toEqual(['not reproduced', 'not reproduced']);
  expect(findingsOf(generalisationBlocks([]))).toEqual([]);
});
