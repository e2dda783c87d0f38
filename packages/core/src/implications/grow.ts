/** The array itself if it has `length` cells, or else a longer copy. */
export function withRoom(cells: Int32Array, length: number): Int32Array {
  if (length <= cells.length) return cells;
  const grown = new Int32Array(2 * length);
  grown.set(cells);
  return grown;
}
