import { constantArrays, memory } from './memory.ts';
import type { Node } from './node.ts';

/** In a leaf, a set of rows is one word, and so is a set of candidates. */
export const LEAF_ROWS = 32;
export const LEAF_CANDIDATES = 32;
export const LEAF_WORDS = 4;

export function isLeaf({ rowCount, words, candidateCount }: Node): boolean {
  return rowCount <= LEAF_ROWS && words <= LEAF_WORDS && candidateCount <= LEAF_CANDIDATES;
}

/**
 * The leaf in hand. Bit i stands for the candidate at place i of its order. Its rows are cut into four parts, and
 * entry 256 × part + subset of a table sums up a subset of a part, so four entries sum up any set of rows.
 */
export const leafTables = constantArrays({
  /** The candidates that the rows share. */
  common: 1024,
  weight: 1024,
  /** The excluded columns that they share, word by word. */
  excluded0: 1024,
  excluded1: 1024,
  excluded2: 1024,
  excluded3: 1024,
  /** The rows of each candidate, and the caller's number for it, by the leading zeros of its bit. */
  columns: 32,
  origins: 32,
});

/** The number of rows in each part. */
export function partSizeOf({ rowCount }: Node): number {
  return (rowCount + 3) >> 2;
}

export function loadLeaf(node: Node): void {
  const { cells, block: heldByRow } = memory;
  const { columns, origins } = leafTables;
  const { orderAt, columnsAt, originsAt, candidateCount } = node;
  for (let place = 0; place < candidateCount; place++) {
    const column = cells[orderAt + place];
    const rows = cells[columnsAt + column];
    columns[31 - place] = rows;
    origins[31 - place] = cells[originsAt + column];
    for (let rest = rows; rest !== 0; rest &= rest - 1) heldByRow[31 - Math.clz32(rest & -rest)] |= 1 << place;
  }
  sumSubsets(node);
}

/** Each row doubles the subsets of its part. No rows at all share every column, so an empty extent is ruled out. */
function sumSubsets(node: Node): void {
  const { cells, block: heldByRow } = memory;
  const { common, weight, excluded0, excluded1, excluded2, excluded3 } = leafTables;
  const { words, rowCount, candidatesAt } = node;
  const subsets = 1 << partSizeOf(node);
  for (let part = 0, row = 0, start = node.rowsAt; part < 1024; part += 256) {
    common[part] = excluded0[part] = excluded1[part] = excluded2[part] = excluded3[part] = -1;
    for (let bit = 1; bit < subsets && row < rowCount; bit <<= 1, row++, start += words + 1) {
      const held = heldByRow[row];
      heldByRow[row] = 0;
      const rowWeight = cells[start + words];
      const word0 = cells[start] & ~cells[candidatesAt];
      const word1 = words > 1 ? cells[start + 1] & ~cells[candidatesAt + 1] : 0;
      for (let without = part, stop = part | bit; without < stop; without++) {
        const within = without | bit;
        common[within] = common[without] & held;
        weight[within] = weight[without] + rowWeight;
        excluded0[within] = excluded0[without] & word0;
        excluded1[within] = excluded1[without] & word1;
      }
      if (words <= 2) continue;
      const word2 = cells[start + 2] & ~cells[candidatesAt + 2];
      const word3 = words > 3 ? cells[start + 3] & ~cells[candidatesAt + 3] : 0;
      for (let without = part, stop = part | bit; without < stop; without++) {
        excluded2[without | bit] = excluded2[without] & word2;
        excluded3[without | bit] = excluded3[without] & word3;
      }
    }
  }
}
