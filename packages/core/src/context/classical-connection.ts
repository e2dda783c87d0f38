import type { GaloisConnection } from '../galois/connection.ts';
import { isBelow } from '../galois/connection.ts';
import { type BitSet, bitSetOf, bitSets, fullBitSet, membersOf } from '../sets/bit-set.ts';
import type { FormalContext } from './formal-context.ts';

/** Wille's derivation operators, X* and A*, on sets of indices. */
export function classicalConnection({ has, objects }: FormalContext): GaloisConnection<BitSet, BitSet> {
  return {
    extents: bitSets,
    intents: bitSets,
    intentOf: (extent: BitSet): BitSet =>
      bitSetOf(
        has.length,
        [...has.keys()].filter((attribute) => isBelow(bitSets, extent, has[attribute])),
      ),
    extentOf: (intent: BitSet): BitSet =>
      membersOf(intent).reduce((extent, attribute) => bitSets.meet(extent, has[attribute]), fullBitSet(objects.length)),
  };
}
