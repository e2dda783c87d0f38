// A lower bound on the size of the canonical basis (ours). A set that is not closed is a pseudo-intent if all its proper
// subsets are closed. A wide, sparse table has millions of such triples, which the search would take long to reach.
import { type BitSet, bitSetOf, hasBit, membersOf } from '../sets/bit-set.ts';
import { ExtentStack } from './extent-stack.ts';
import type { RuleList } from './rule-list.ts';

/**
 * Whether the pseudo-intents of up to three columns are too many for a list. Columns that every row holds go with each
 * set, and do not count. It tests only intents and pseudo-intents, which the search has to visit too.
 */
export function hasTooManySmallPremises({ derived, monitor, capacity }: RuleList, minSupport: number): boolean {
  const { columns, rowCount } = derived;
  if (columns.length ** 3 <= capacity) return false;
  const extents = new ExtentStack(rowCount, columns);
  extents.implied(0, bitSetOf(columns.length), 0);
  const set = extents.gained.slice();
  let count = 0;

  /** Whether the set, of `size` − 1 columns, is a frequent intent with one more. A pseudo-intent is counted. */
  const staysClosed = (size: number, column: number): boolean => {
    extents.cut(size, column);
    if (minSupport > 0 && extents.support(size) < minSupport) return false;
    flip(set, column);
    const isImplied = extents.implied(size, set, 0);
    flip(set, column);
    if (isImplied) count++;
    return !isImplied;
  };

  /** For each closed column so far, the earlier ones with which it makes a closed pair. */
  const partners = new Map<number, BitSet>();
  for (let last = 0; last < columns.length && count <= capacity; last++) {
    monitor.check(0);
    if (hasBit(set, last) || !staysClosed(1, last)) continue;
    const own = bitSetOf(columns.length);
    flip(set, last);
    for (const [middle, theirs] of partners) {
      if (!staysClosed(2, middle)) continue;
      flip(own, middle);
      flip(set, middle);
      for (const first of membersOf(theirs)) if (hasBit(own, first)) staysClosed(3, first);
      flip(set, middle);
    }
    flip(set, last);
    partners.set(last, own);
  }
  return count > capacity;
}

function flip(set: BitSet, member: number): void {
  set[member >> 5] ^= 1 << member;
}
