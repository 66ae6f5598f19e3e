// Decodes a `.lzma` file as it arrives. That format makes a program 30% smaller than gzip does, which is the best
// that every host and browser has. This runs before the program is there, so it cannot be a crate.
//
// Gives a function that takes the file's next bytes, and returns the next bytes of its content.
function lzmaDecoder(fileSize, contentSize) {
  // The header's first byte says that a literal depends on 3 bits of the byte before it, and nothing on its position.
  const PROPERTIES = 3;
  const HEADER_BYTES = 13;
  // No literal or match takes more of the file.
  const MAX_PACKET_BYTES = 32;

  const input = new Uint8Array(fileSize);
  const output = new Uint8Array(contentSize);
  let received = 0;
  let read = 0;
  let written = 0;

  // The range decoder. In an array its two numbers stay integers, which is several times faster.
  const RANGE = 0;
  const CODE = 1;
  const coder = new Uint32Array([0xffffffff, 0]);
  const refill = () => {
    if (coder[RANGE] >>> 24) return;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | input[read++];
  };
  // Each entry is the chance in 2,048 that a bit is 0.
  const model = (size) => new Uint16Array(size).fill(1024);
  const bit = (chances, at) => {
    const chance = chances[at];
    const bound = Math.imul(coder[RANGE] >>> 11, chance) >>> 0;
    const isOne = coder[CODE] >= bound;
    if (isOne) {
      coder[RANGE] -= bound;
      coder[CODE] -= bound;
      chances[at] = chance - (chance >> 5);
    } else {
      coder[RANGE] = bound;
      chances[at] = chance + ((2048 - chance) >> 5);
    }
    refill();
    return isOne ? 1 : 0;
  };
  const evenBits = (count) => {
    let value = 0;
    while (count-- > 0) {
      coder[RANGE] >>>= 1;
      const isOne = coder[CODE] >= coder[RANGE];
      if (isOne) coder[CODE] -= coder[RANGE];
      value = (value << 1) | (isOne ? 1 : 0);
      refill();
    }
    return value;
  };
  // A number whose every bit depends on the higher ones. Its binary tree of chances is at `start`.
  const tree = (chances, start, bits) => {
    let node = 1;
    while (node >> bits === 0) node = (node << 1) | bit(chances, start + node);
    return node - (1 << bits);
  };
  const lowBitFirstTree = (chances, start, bits) => {
    let value = 0;
    for (let node = 1, place = 0; place < bits; place++) {
      const next = bit(chances, start + node);
      node = (node << 1) | next;
      value |= next << place;
    }
    return value;
  };

  // The kinds of the last few packets. It is under 7 after a literal.
  let state = 0;
  const STATE_AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
  // The distances of the last four matches, the latest first.
  const distances = new Int32Array([1, 1, 1, 1]);
  const [isMatch, isRepeat, isOlder, isThirdOrFourth, isFourth, isLong] = Array.from({ length: 6 }, () => model(12));
  const [matchLengths, repeatLengths] = [model(288), model(288)];
  const [slots, nearBits, farBits] = [model(4 * 64), model(128), model(16)];
  const literals = model(8 * 0x300);

  const literal = () => {
    const start = 0x300 * (written ? output[written - 1] >> 5 : 0);
    let node = 1;
    if (state >= 7) {
      // After a match, the byte that would have continued it is a context, until a bit differs.
      for (let expected = output[written - distances[0]]; node < 0x100; expected <<= 1) {
        const expectedBit = (expected >> 7) & 1;
        node = (node << 1) | bit(literals, start + 0x100 + (expectedBit << 8) + node);
        if ((node & 1) !== expectedBit) break;
      }
    }
    while (node < 0x100) node = (node << 1) | bit(literals, start + node);
    output[written++] = node;
    state = STATE_AFTER_LITERAL[state];
  };
  const matchLength = (chances) => {
    if (!bit(chances, 0)) return 2 + tree(chances, 8, 3);
    return bit(chances, 1) ? 18 + tree(chances, 32, 8) : 10 + tree(chances, 16, 3);
  };
  const matchDistance = (length) => {
    // The slot is the distance's two highest bits, and their place.
    const slot = tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return 1 + base + lowBitFirstTree(nearBits, base - slot, bits);
    return 1 + base + (evenBits(bits - 4) << 4) + lowBitFirstTree(farBits, 0, 4);
  };
  const makeLatest = (distance, age) => {
    for (; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = distance;
  };
  const copy = (length) => {
    const distance = distances[0];
    const end = written + length;
    if (distance < 1 || distance > written || end > contentSize) throw new Error("it is damaged");
    for (let at = written; at < end; at++) output[at] = output[at - distance];
    written = end;
  };
  const match = () => {
    const length = matchLength(matchLengths);
    makeLatest(matchDistance(length), 3);
    state = state < 7 ? 7 : 10;
    copy(length);
  };
  const repeatedMatch = () => {
    const age = !bit(isOlder, state) ? 0 : !bit(isThirdOrFourth, state) ? 1 : 2 + bit(isFourth, state);
    const isOneByte = age === 0 && !bit(isLong, state);
    makeLatest(distances[age], age);
    state = state >= 7 ? 11 : isOneByte ? 9 : 8;
    copy(isOneByte ? 1 : matchLength(repeatLengths));
  };

  return (bytes) => {
    if (received + bytes.length > fileSize) throw new Error("it is damaged");
    input.set(bytes, received);
    received += bytes.length;
    const lastStart = received === fileSize ? fileSize : received - MAX_PACKET_BYTES;
    if (read === 0 && lastStart > HEADER_BYTES) {
      if (input[0] !== PROPERTIES) throw new Error("it is damaged");
      // The coded bits start with a zero byte.
      coder[CODE] = new DataView(input.buffer).getUint32(HEADER_BYTES + 1);
      read = HEADER_BYTES + 5;
    }
    const start = written;
    while (read > 0 && read <= lastStart && written < contentSize) {
      if (!bit(isMatch, state)) literal();
      else if (bit(isRepeat, state)) repeatedMatch();
      else match();
    }
    if (received === fileSize && written < contentSize) throw new Error("it is damaged");
    return output.subarray(start, written);
  };
}
