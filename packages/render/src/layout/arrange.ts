import type { Diagram } from '../diagram.ts';
import { type Box, isDot, type Placement, portOf, type Size, sizeOf } from './geometry.ts';
import { orderByGraphviz } from './graphviz.ts';
import { levelsOf } from './levels.ts';
import { orderByNeighbors, type Slot, settle } from './rows.ts';
import { CLEARANCE, type Corner, pullTaut } from './taut.ts';

/** Graphviz's time grows far faster than the number of row-to-row stretches of line. Up to here it is unnoticeable. */
const MOST_FOR_GRAPHVIZ = 400;
/** Past this many stretches, lanes would take seconds, and lines run straight behind the nodes. */
const MOST_WITH_LANES = 60_000;
/** A lane in a large diagram takes back most of the gap that a slot is given. */
const NARROW_LANE = -11;
const LEAST_ROOMY_WIDTH = 36;
const LEAST_ROW_GAP = 38;
/** The height of the gaps between rows, all together, over the width. */
const ASPECT = 0.45;

/**
 * Sets the nodes in rows, where no two overlap. A line has a lane through each row that it passes, and bends into it
 * where a label is in its way. In a small diagram it avoids the dots too.
 */
export async function arrange({ nodes, covers }: Diagram): Promise<Placement> {
  const levels = levelsOf(nodes.length, covers);
  const stretches = covers.reduce((sum, [lower, upper]) => sum + levels[lower] - levels[upper], 0);
  const [isSmall, hasLanes] = [stretches <= MOST_FOR_GRAPHVIZ, stretches <= MOST_WITH_LANES];
  const rows = Array.from({ length: levels.reduce((most, level) => Math.max(most, level), 0) + 1 }, (): Slot[] => []);
  const addSlot = (level: number, { width, height }: Size): Slot => {
    const slot = { width, height, level, above: [], below: [], x: 0 };
    rows[level].push(slot);
    return slot;
  };
  const sizes = nodes.map(sizeOf);
  const slots = (isSmall ? roomy(sizes, levels) : sizes).map((size, node) => addSlot(levels[node], size));
  const lane = { width: isSmall ? 0 : NARROW_LANE, height: 0 };
  const paths = covers.map(([lower, upper]) => {
    const length = hasLanes ? levels[lower] - levels[upper] - 1 : 0;
    const lanes = Array.from({ length }, (_, step) => addSlot(levels[upper] + step + 1, lane));
    const path = [slots[upper], ...lanes, slots[lower]];
    for (const [step, slot] of path.slice(1).entries()) {
      path[step].below.push(slot);
      slot.above.push(path[step]);
    }
    return path;
  });

  if (isSmall) await orderByGraphviz(rows);
  else orderByNeighbors(rows);
  settle(rows);

  const bands = bandsOf(rows);
  const boxes = slots.map(({ x, level }, node) => ({ x: Math.round(x), y: bands[level].y, ...sizes[node] }));
  const obstacles = rows.map((): Box[] => []);
  for (const [node, box] of boxes.entries()) if (isSmall || !isDot(nodes[node])) obstacles[levels[node]].push(box);
  const cornersOf = ({ x, level }: Slot, sides: readonly number[]): Corner[] =>
    sides.map((side) => ({
      level,
      x: Math.round(x),
      y: bands[level].y + side * (bands[level].height / 2 + CLEARANCE),
    }));
  const bends = covers.map(([lower, upper], cover) => {
    if (!hasLanes) return [];
    const corners = [
      { level: levels[upper], ...portOf(boxes[upper], 1) },
      ...cornersOf(slots[upper], [1]),
      ...paths[cover].slice(1, -1).flatMap((slot) => cornersOf(slot, [-1, 0, 1])),
      ...cornersOf(slots[lower], [-1]),
      { level: levels[lower], ...portOf(boxes[lower], -1) },
    ];
    return pullTaut(corners, obstacles, [boxes[lower], boxes[upper]]);
  });
  return { boxes, bends };
}

/** Room around a dot for its lines to fan out in, and equal room for labels of like width, so that lines stand upright. */
function roomy(sizes: readonly Size[], levels: readonly number[]): Size[] {
  const sharesRow = (node: number): boolean => levels.indexOf(levels[node]) !== levels.lastIndexOf(levels[node]);
  const widest = Math.max(...sizes.map(({ width }, node) => (sharesRow(node) ? width : 0)));
  return sizes.map(({ width, height }) => ({
    width: Math.max(width, width > 0.75 * widest ? widest : 0, LEAST_ROOMY_WIDTH),
    height,
  }));
}

/** Each row's middle and height. A wide or crowded diagram has wide gaps, so that its lines do not lie flat. */
function bandsOf(rows: readonly Slot[][]): Pick<Box, 'y' | 'height'>[] {
  const width = Math.max(...rows.map((row) => (row.length > 0 ? row[row.length - 1].x - row[0].x : 0)));
  const crowd = Math.max(...rows.map((row) => row.reduce((sum, { below }) => sum + below.length, 0)));
  const gap = Math.max(LEAST_ROW_GAP, Math.min(2.5 * crowd, 110), (ASPECT * width) / Math.max(rows.length - 1, 4));
  let top = 0;
  return rows.map((row) => {
    const height = row.reduce((most, slot) => Math.max(most, slot.height), 0);
    const y = Math.round(top + height / 2);
    top += height + gap;
    return { y, height };
  });
}
