// SEAL's expansion of a seed. It is BLAKE2Xb, which the JavaScript hash libraries do not offer.

const IV = memory.data<u64>([
  0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
  0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
]);
/** Each round's order of the message words, a nibble each from the top. */
const SIGMA = memory.data<u64>([
  0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8, 0x905724afe1bc683d,
  0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a, 0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0,
]);
const MESSAGE = memory.data(128, 8);
const ROOT = memory.data(64, 8);
const BUFFER_BYTES: u64 = 4096;

@inline function word(order: u64, place: u64): u64 {
  return load<u64>(MESSAGE + (<usize>((order >> (60 - 4 * place)) & 15) << 3));
}

@inline function fold(state: usize, x: u64): void { store<u64>(state, load<u64>(state) ^ x); }

/** BLAKE2b's compression of MESSAGE into `state`, after `length` bytes in all. */
function compress(state: usize, length: u64, isLast: bool): void {
  let v0 = load<u64>(state, 0), v1 = load<u64>(state, 8), v2 = load<u64>(state, 16), v3 = load<u64>(state, 24);
  let v4 = load<u64>(state, 32), v5 = load<u64>(state, 40), v6 = load<u64>(state, 48), v7 = load<u64>(state, 56);
  let v8 = load<u64>(IV, 0), v9 = load<u64>(IV, 8), va = load<u64>(IV, 16), vb = load<u64>(IV, 24);
  let vc = load<u64>(IV, 32) ^ length, vd = load<u64>(IV, 40), ve = load<u64>(IV, 48), vf = load<u64>(IV, 56);
  if (isLast) ve = ~ve;
  for (let round = 0; round < 12; round++) {
    const order = load<u64>(SIGMA + 8 * (round % 10));
    v0 += v4 + word(order, 0); vc = rotr(vc ^ v0, 32); v8 += vc; v4 = rotr(v4 ^ v8, 24);
    v0 += v4 + word(order, 1); vc = rotr(vc ^ v0, 16); v8 += vc; v4 = rotr(v4 ^ v8, 63);
    v1 += v5 + word(order, 2); vd = rotr(vd ^ v1, 32); v9 += vd; v5 = rotr(v5 ^ v9, 24);
    v1 += v5 + word(order, 3); vd = rotr(vd ^ v1, 16); v9 += vd; v5 = rotr(v5 ^ v9, 63);
    v2 += v6 + word(order, 4); ve = rotr(ve ^ v2, 32); va += ve; v6 = rotr(v6 ^ va, 24);
    v2 += v6 + word(order, 5); ve = rotr(ve ^ v2, 16); va += ve; v6 = rotr(v6 ^ va, 63);
    v3 += v7 + word(order, 6); vf = rotr(vf ^ v3, 32); vb += vf; v7 = rotr(v7 ^ vb, 24);
    v3 += v7 + word(order, 7); vf = rotr(vf ^ v3, 16); vb += vf; v7 = rotr(v7 ^ vb, 63);
    v0 += v5 + word(order, 8); vf = rotr(vf ^ v0, 32); va += vf; v5 = rotr(v5 ^ va, 24);
    v0 += v5 + word(order, 9); vf = rotr(vf ^ v0, 16); va += vf; v5 = rotr(v5 ^ va, 63);
    v1 += v6 + word(order, 10); vc = rotr(vc ^ v1, 32); vb += vc; v6 = rotr(v6 ^ vb, 24);
    v1 += v6 + word(order, 11); vc = rotr(vc ^ v1, 16); vb += vc; v6 = rotr(v6 ^ vb, 63);
    v2 += v7 + word(order, 12); vd = rotr(vd ^ v2, 32); v8 += vd; v7 = rotr(v7 ^ v8, 24);
    v2 += v7 + word(order, 13); vd = rotr(vd ^ v2, 16); v8 += vd; v7 = rotr(v7 ^ v8, 63);
    v3 += v4 + word(order, 14); ve = rotr(ve ^ v3, 32); v9 += ve; v4 = rotr(v4 ^ v9, 24);
    v3 += v4 + word(order, 15); ve = rotr(ve ^ v3, 16); v9 += ve; v4 = rotr(v4 ^ v9, 63);
  }
  fold(state, v0 ^ v8); fold(state + 8, v1 ^ v9); fold(state + 16, v2 ^ va); fold(state + 24, v3 ^ vb);
  fold(state + 32, v4 ^ vc); fold(state + 40, v5 ^ vd); fold(state + 48, v6 ^ ve); fold(state + 56, v7 ^ vf);
}

/** A fresh state, from the first three words of BLAKE2X's parameter block. */
function begin(state: usize, lengths: u64, node: u64, inner: u64): void {
  for (let i: usize = 0; i < 64; i += 8) store<u64>(state + i, load<u64>(IV + i));
  fold(state, lengths);
  fold(state + 8, node | (BUFFER_BYTES << 32));
  fold(state + 16, inner << 8);
}

/** The first `buffers` buffers of 4096 bytes: each is the hash of its number, keyed by the 64-byte seed. */
export function expandSeed(to: usize, seed: usize, buffers: u32): void {
  for (let counter: u32 = 0; counter < buffers; counter++) {
    begin(ROOT, 0x01014040, 0, 0);
    memory.copy(MESSAGE, seed, 64);
    compress(ROOT, 128, false);
    memory.fill(MESSAGE, 0, 64);
    store<u64>(MESSAGE, counter);
    compress(ROOT, 136, true);
    memory.copy(MESSAGE, ROOT, 64);
    for (let node: u64 = 0; node < BUFFER_BYTES / 64; node++, to += 64) {
      begin(to, 0x4000000040, node, 64);
      compress(to, 64, true);
    }
  }
}

/**
 * n uniform residues, from 0 up, out of n 64-bit words. A word too large to be uniform gives way to the next
 * one from `spare` on, and the place of the first unused one is returned.
 */
export function sampleResidues(to: usize, words: usize, n: usize, q: u32, spare: usize): usize {
  const bound = u64.MAX_VALUE - (u64.MAX_VALUE % q) - 1;
  for (let i: usize = 0; i < n; i++) {
    let value = load<u64>(words + 8 * i);
    for (; value >= bound; spare += 8) value = load<u64>(spare);
    store<u32>(to + 4 * i, <u32>(value % q));
  }
  return spare;
}
