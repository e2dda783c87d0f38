import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { conceptLattice, FormalContext } from '@triway/core';
import { onTestFinished } from 'vitest';
import { latticeDiagram } from '../src/index.ts';

export const contextOf = (objects, attributes, rows) =>
  FormalContext.fromRows({ objects, attributes, rows: rows.map((row) => [...row].map((cell) => cell === '1')) });

export const threeWay = contextOf(['x1', 'x2', 'x3', 'x4'], [...'abcde'], ['11011', '11100', '00010', '11100']);

export const AWKWARD = ['a_b & 50%', '<script>', 'a"b', '\\N $&', '</script><!--', '__proto__', '[α≤¬x₁]'];

/** Each object has just the attribute of its own name. */
export const diagonal = (names) =>
  contextOf(
    names,
    names,
    names.map((object) => names.map((name) => (name === object ? '1' : '0'))),
  );

export function randomContext(seed, objects, attributes) {
  let state = seed * 7919;
  const next = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
  const names = (stem, length) => Array.from({ length }, (_, at) => stem.repeat(1 + 3 * next()) + at);
  const rows = Array.from({ length: objects }, () => Array.from({ length: attributes }, () => `${+(next() < 0.45)}`));
  return contextOf(names('obj', objects), names('属性', attributes), rows);
}

export const diagramOf = (context, kind, options) => latticeDiagram(conceptLattice(context, { kind }), options);

/** A program's full path, or an empty string. */
export const which = (program) => spawnSync('which', [program], { encoding: 'utf8' }).stdout?.trim() ?? '';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'triway-render-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
