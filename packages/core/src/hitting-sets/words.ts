/** The position of the lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The array itself if it has this length, or else a longer copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export function toggle(set: Int32Array, member: number): void {
  set[member >> 5] ^= 1 << member;
}

/** Removes the least member and returns it, or −1 if there is none. */
export function takeLeast(set: Int32Array): number {
  for (let word = 0; word < set.length; word++) {
    const bits = set[word];
    if (bits === 0) continue;
    set[word] = bits & (bits - 1);
    return 32 * word + lowestBit(bits);
  }
  return -1;
}
