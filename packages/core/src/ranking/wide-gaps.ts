// A concept's gap is the fewest objects of its extent that lack an attribute outside its intent.
// Gaps only narrow as an extent shrinks, so an attribute whose gap is too narrow must be gained.
// That is a closure operator, and Close-by-One lists its closed sets: just the concepts with a wide gap.
import type { ClosedSetProblem } from '../closed-sets/index.ts';
import { type BitSet, fullBitSet } from '../sets/bit-set.ts';
import { type Cut, Extent } from './extent.ts';

interface GapSearch {
  /** The least gap that is still wanted, 1 or more. It is asked at every step, and may rise. */
  leastGap(): number;
  /** Is given each extent with such a gap, and a cut for each column outside its intent. */
  visit(extent: Extent, cuts: readonly Cut[]): void;
}

/** An extent that is yet to be cut by a column; the top has the column −1. */
interface Branch extends Cut {
  readonly parent: Extent;
  /** The columns outside the parent's intent, ascending. */
  readonly outside: readonly number[];
}

export function searchWideGaps({ rowCount, columns, minSupport = 0 }: ClosedSetProblem, search: GapSearch): void {
  const top = new Extent(fullBitSet(rowCount), rowCount);
  const branches: Branch[] = [{ parent: top, outside: [...columns.keys()], column: -1, loss: 0 }];
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const leastGap = search.leastGap();
    const extent = branch.parent.copy();
    if (branch.column >= 0) extent.cut(columns[branch.column]);
    const outside = closeNarrowGaps(extent, branch, columns, leastGap);
    if (outside === undefined || extent.support < minSupport) continue;

    const cuts = outside.map((column) => ({ parent: extent, outside, column, loss: extent.lacking(columns[column]) }));
    search.visit(extent, cuts);
    // Each cut but the first passes over a column, and needs rows enough for its gap. Large extents are tried first.
    const children = cuts.filter(({ column, loss }, at) => {
      return column > branch.column && extent.support - loss >= Math.max(minSupport, at === 0 ? 0 : leastGap);
    });
    for (const child of children.sort((left, right) => right.loss - left.loss)) branches.push(child);
  }
}

/** Cuts an extent until each column left has a wide gap, and returns those; or nothing, if it gains an earlier column. */
function closeNarrowGaps(
  extent: Extent,
  branch: Branch,
  columns: readonly BitSet[],
  leastGap: number,
): readonly number[] | undefined {
  let { outside } = branch;
  for (let before = -1; before !== extent.support; ) {
    before = extent.support;
    const wide: number[] = [];
    for (const column of outside) {
      const lacking = extent.lacking(columns[column], leastGap);
      if (lacking >= leastGap) wide.push(column);
      else if (column < branch.column) return undefined;
      else if (lacking > 0) extent.cut(columns[column]);
    }
    outside = wide;
  }
  return outside;
}
