/** SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers keep their own from plain HTTP pages. */

const BLOCK = 64;

/** @type {bigint[]} */
const PRIMES = [];
for (let n = 2n; PRIMES.length < 64; n++) {
  if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
}

/** The first 32 bits of a root's fraction, exactly. @param {bigint} n @param {bigint} degree */
function fraction(n, degree) {
  let root = 0n;
  for (let bit = 1n << 40n; bit; bit >>= 1n) {
    if ((root | bit) ** degree <= n << (32n * degree)) root |= bit;
  }
  return Number(BigInt.asUintN(32, root));
}

const START = PRIMES.slice(0, 8).map((prime) => fraction(prime, 2n));
const ROUNDS = PRIMES.map((prime) => fraction(prime, 3n));

/** @param {number} word @param {number} bits */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(BLOCK * Math.ceil((message.length + 9) / BLOCK));
  const input = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  input.setUint32(padded.length - 4, 8 * message.length);

  let state = Uint32Array.from(START);
  const words = new Uint32Array(64);
  for (let offset = 0; offset < padded.length; offset += BLOCK) {
    for (let t = 0; t < 16; t++) words[t] = input.getUint32(offset + 4 * t);
    for (let t = 16; t < 64; t++) {
      const [x, y] = [words[t - 15], words[t - 2]];
      const first = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
      const second = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
      words[t] = words[t - 16] + first + words[t - 7] + second;
    }
    let [a, b, c, d, e, f, g, h] = state;
    for (let t = 0; t < 64; t++) {
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const one =
        h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUNDS[t] + words[t];
      const two = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      [a, b, c, d, e, f, g, h] = [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
    }
    const mixed = [a, b, c, d, e, f, g, h];
    state = state.map((word, place) => word + mixed[place]);
  }
  return Uint8Array.from({ length: 32 }, (_unused, n) => state[n >> 2] >>> (24 - 8 * (n % 4)));
}

/** @param {Uint8Array} key @param {Uint8Array} message */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const inner = sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x36), ...message));
  return sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x5c), ...inner));
}
