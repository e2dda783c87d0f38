/** Orders ascending lists of positions as a reader expects: the shorter first, and then as in a dictionary. */
export function bySizeThenMembers(left: readonly number[], right: readonly number[]): number {
  const at = left.findIndex((member, index) => member !== right[index]);
  return left.length - right.length || (at < 0 ? 0 : left[at] - right[at]);
}
