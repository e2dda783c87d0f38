import type { Size } from './geometry.ts';

/** A place in a row: a node, or a lane that a long line keeps for itself. */
export interface Slot extends Size {
  readonly level: number;
  readonly above: Slot[];
  readonly below: Slot[];
  x: number;
}

const GAP = 14;
const SWEEPS = 12;
const SETTLING_SWEEPS = 60;

/** Orders each row by the mean place of its slots' neighbours, sweeping down and up. A sweep is linear in the lines. */
export function orderByNeighbors(rows: readonly Slot[][]): void {
  const number = (row: readonly Slot[]): void => {
    for (const [at, slot] of row.entries()) slot.x = (at + 0.5) / row.length;
  };
  rows.forEach(number);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const isDownward = sweep % 2 === 0;
    for (const row of isDownward ? rows : rows.toReversed()) {
      for (const slot of row) slot.x = meanOf(isDownward ? slot.above : slot.below, slot);
      number(row.sort((left, right) => left.x - right.x));
    }
  }
}

/** Sets each slot's x, as near to the mean of its neighbours as the order and the widths allow. */
export function settle(rows: readonly Slot[][]): void {
  const widths = rows.map((row) => row.reduce((sum, { width }) => sum + width + GAP, 0));
  const widest = Math.max(...widths);
  const offsets = rows.map((row, level) => {
    // Short rows are spread out, or each would huddle in the middle with its lines on top of each other.
    const gap = GAP + Math.max(14 - widest / 100, (Math.sqrt(widths[level] * widest) - widths[level]) / row.length);
    let end = 0;
    const centres = row.map(({ width }) => {
      end += width + gap;
      return end - (width + gap) / 2;
    });
    for (const [at, slot] of row.entries()) slot.x = centres[at] - end / 2;
    return centres;
  });
  for (let sweep = 0; sweep < SETTLING_SWEEPS; sweep++) {
    for (const [level, row] of rows.entries()) {
      const shifts = rising(row.map((slot, at) => meanOf([...slot.above, ...slot.below], slot) - offsets[level][at]));
      for (const [at, slot] of row.entries()) slot.x = offsets[level][at] + shifts[at];
    }
  }
}

function meanOf(neighbors: readonly Slot[], own: Slot): number {
  return neighbors.length === 0 ? own.x : neighbors.reduce((sum, { x }) => sum + x, 0) / neighbors.length;
}

/** The non-decreasing sequence nearest to `values` in least squares, by pooling adjacent violators. */
function rising(values: readonly number[]): number[] {
  const pools: { sum: number; count: number }[] = [];
  for (const value of values) {
    let [sum, count] = [value, 1];
    for (let last = pools.at(-1); last && last.sum / last.count > sum / count; last = pools.at(-1)) {
      sum += last.sum;
      count += last.count;
      pools.pop();
    }
    pools.push({ sum, count });
  }
  return pools.flatMap(({ sum, count }) => new Array<number>(count).fill(sum / count));
}
