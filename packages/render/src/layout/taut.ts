import { type Box, meets, type Point } from './geometry.ts';

/** A point at which a line may bend, and the row that it is in. */
export interface Corner extends Point {
  readonly level: number;
}

/** How far a line keeps from a box. */
export const CLEARANCE = 3;
/** In pixels of length: a bend is made only where there is no way without it. */
const BEND_COST = 1000;
/** The most corners that one straight piece skips, which keeps the work linear in a line's length. */
const LONGEST_SHORTCUT = 24;

/** The fewest bends that keep a clear path clear of the boxes in each row, its own `ends` aside. */
export function pullTaut(path: readonly Corner[], obstacles: readonly Box[][], ends: readonly Box[]): Point[] {
  const isClear = (from: Corner, to: Corner): boolean =>
    obstacles
      .slice(from.level, to.level + 1)
      .every((row) => row.every((box) => !meets(from, to, box, CLEARANCE) || ends.includes(box)));
  const last = path.length - 1;
  if (isClear(path[0], path[last])) return [];

  const costs = path.map((_, at): number => (at === 0 ? 0 : Number.POSITIVE_INFINITY));
  const before = path.map(() => 0);
  for (let to = 1; to <= last; to++) {
    for (let from = Math.max(0, to - LONGEST_SHORTCUT); from < to; from++) {
      const cost = costs[from] + BEND_COST + Math.hypot(path[to].x - path[from].x, path[to].y - path[from].y);
      if (cost >= costs[to] || (from < to - 1 && !isClear(path[from], path[to]))) continue;
      costs[to] = cost;
      before[to] = from;
    }
  }
  const bends: Point[] = [];
  for (let at = before[last]; at > 0; at = before[at]) bends.push({ x: path[at].x, y: path[at].y });
  return bends.reverse();
}
