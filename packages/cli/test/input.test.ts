import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addReadOptions } from '../src/input.ts';

const optionsOf = (...args) => addReadOptions(new Command()).parse(args, { from: 'user' }).opts();

test('without flags, the header and the names are left to the reader', () => {
  expect(optionsOf()).toEqual({});
});

test("flags become the reader's options", () => {
  expect(optionsOf('--no-header', '--no-names', '--ignore', '甲，b', '--ignore', '3', '--marks', 't,')).toEqual({
    header: false,
    names: false,
    ignore: ['甲', 'b', '3'],
    marks: ['t', ''],
  });
});
