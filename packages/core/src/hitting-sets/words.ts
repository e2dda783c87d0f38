/** The position of the lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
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
