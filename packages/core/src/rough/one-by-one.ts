import type { Codes, MixedBlocks } from './mixed-blocks.ts';

/** What to do with each attribute in turn. */
export interface Turns {
  /** The column of an attribute whose turn is still to come. */
  waiting(attribute: number): Codes;
  /** Takes an attribute's turn, the blocks being refined by all the others. Returns its column from now on, if any. */
  take(attribute: number): Codes | undefined;
}

/**
 * Gives each of m attributes a turn at which the blocks are refined by all the others. Halving the order shares the
 * work, so that it takes m log m refinements rather than m².
 */
export function takeTurns(blocks: MixedBlocks, order: readonly number[], turns: Turns): (Codes | undefined)[] {
  if (order.length <= 1) return order.map((attribute) => turns.take(attribute));
  const { depth } = blocks;
  const early = order.slice(0, order.length >> 1);
  const late = order.slice(early.length);
  for (const attribute of late) blocks.refine(turns.waiting(attribute));
  const settled = takeTurns(blocks, early, turns);
  blocks.backTo(depth);
  for (const codes of settled) if (codes) blocks.refine(codes);
  return settled.concat(takeTurns(blocks, late, turns));
}
