/* exported unpack */

/**
 * Decodes raw LZMA with lc=3, lp=0 and pb=0, as crates/xtask/src/pack.rs writes it. That is a fifth
 * smaller than gzip; browsers have no decoder for it, and a library's would eat much of the saving.
 * @param {string} packed a byte a character
 * @param {number} size
 * @returns {Uint8Array}
 */
function unpack(packed, size) {
  // Where each table of probabilities starts.
  const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_LONG, SLOT, NEAR, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] =
    [0, 12, 24, 60, 72, 328, 456, 472, 746, 1020];
  const odds = new Uint16Array(LITERAL + (0x300 << 3)).fill(1024);
  const out = new Uint8Array(size);
  // The range and the code are unsigned, but are held signed so that they stay small integers.
  const coder = Int32Array.of(-1, 0, 1);
  const SIGN = 1 << 31;
  while (coder[2] < 5) coder[1] = (coder[1] << 8) | packed.charCodeAt(coder[2]++);

  /** @type {(index: number) => number} with a negative index, at even odds */
  const bit = (index) => {
    let range = coder[0];
    let code = coder[1];
    const bound = index < 0 ? range >>> 1 : Math.imul(range >>> 11, odds[index]);
    const isOne = (code ^ SIGN) >= (bound ^ SIGN);
    if (isOne) code = (code - bound) | 0;
    range = isOne && index >= 0 ? (range - bound) | 0 : bound;
    if (index >= 0) odds[index] += isOne ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | packed.charCodeAt(coder[2]++);
    }
    coder[0] = range;
    coder[1] = code;
    return isOne ? 1 : 0;
  };
  /** @type {(table: number, bits: number, isLowFirst?: boolean) => number} */
  const tree = (table, bits, isLowFirst) => {
    let node = 1;
    let reversed = 0;
    for (let i = 0; i < bits; i++) {
      node = 2 * node + bit(table + node);
      reversed |= (node & 1) << i;
    }
    return isLowFirst ? reversed : node - (1 << bits);
  };
  /** @type {(table: number) => number} */
  const length = (table) => 2 + (!bit(table) ? tree(table + 2, 3) : !bit(table + 1) ? 8 + tree(table + 10, 3) : 16 + tree(table + 18, 8));
  /** @type {(count: number) => number} */
  const distance = (count) => {
    const slot = tree(SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    let found = (2 | (slot & 1)) << bits;
    if (slot < 14) return found + tree(NEAR + found - slot, bits, true) + 1;
    for (let i = bits - 1; i >= 4; i--) found += bit(-1) << i;
    return found + tree(ALIGN, 4, true) + 1;
  };

  const recent = Int32Array.of(1, 1, 1, 1);
  for (let at = 0, state = 0; at < size; ) {
    if (!bit(IS_MATCH + state)) {
      // After a match, the byte that would have come next is context until a bit differs from it.
      const table = LITERAL + 0x300 * (at ? out[at - 1] >> 5 : 0);
      let node = 1;
      for (let shift = 7, agrees = state >= 7; shift >= 0; shift--) {
        const expected = agrees ? (out[at - recent[0]] >> shift) & 1 : -1;
        node = 2 * node + bit(table + 256 * (expected + 1) + node);
        agrees &&= (node & 1) === expected;
      }
      out[at++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const isRepeat = bit(IS_REPEAT + state);
    let age = isRepeat ? 0 : 3;
    while (age < 3 && bit(IS_OLDER + 12 * age + state)) age++;
    const isShort = age === 0 && !bit(IS_LONG + state);
    const count = isShort ? 1 : length(isRepeat ? REPEAT_LENGTH : LENGTH);
    const back = isRepeat ? recent[age] : distance(count);
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = back;
    state = state >= 7 ? 10 + isRepeat : isShort ? 9 : 7 + isRepeat;
    for (const end = at + count; at < end; at++) out[at] = out[at - back];
  }
  return out;
}
