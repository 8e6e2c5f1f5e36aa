// Arithmetic modulo 2^(8 x size) on little-endian elements of `size` bytes, a multiple of 8.
// No branch and no address depends on an element's value.

export function heapBase(): usize {
  return (__heap_base + 63) & ~63;
}

/** out += a x b. A limb's product plus two limbs is at most 2^64 - 1, so `carry` cannot overflow. */
function multiplyInto(out: usize, a: usize, b: usize, size: usize): void {
  for (let i: usize = 0; i < size; i += 4) {
    const limb = <u64>load<u32>(a + i);
    let carry: u64 = 0;
    for (let j: usize = 0; i + j < size; j += 4) {
      carry += limb * <u64>load<u32>(b + j) + <u64>load<u32>(out + i + j);
      store<u32>(out + i + j, <u32>carry);
      carry >>= 32;
    }
  }
}

/** out[i] += weight x values[i]: the inner loop of a layer, written out for the two usual widths. */
function scaleInto(out: usize, weight: usize, values: usize, bytes: usize, size: usize): void {
  const low = load<u64>(weight);
  if (size === 8) {
    for (let at: usize = 0; at < bytes; at += 8) {
      store<u64>(out + at, load<u64>(out + at) + low * load<u64>(values + at));
    }
  } else if (size === 16) {
    const high = load<u64>(weight, 8);
    const w0 = low & 0xffffffff;
    const w1 = low >> 32;
    for (let at: usize = 0; at < bytes; at += 16) {
      const x = load<u64>(values + at);
      const x0 = x & 0xffffffff;
      const x1 = x >> 32;
      const middle = w1 * x0 + ((w0 * x0) >> 32);
      const upper = w1 * x1 + (middle >> 32) + ((w0 * x1 + (middle & 0xffffffff)) >> 32);
      const before = load<u64>(out + at);
      const after = before + low * x;
      const cross = high * x + low * load<u64>(values + at, 8);
      store<u64>(out + at, after);
      store<u64>(out + at, load<u64>(out + at, 8) + upper + cross + <u64>(after < before), 8);
    }
  } else {
    for (let at: usize = 0; at < bytes; at += size) multiplyInto(out + at, weight, values + at, size);
  }
}

/** out (outputs x rows) += weights (outputs x inputs) x values (inputs x rows). */
export function matrix(
  out: usize,
  weights: usize,
  values: usize,
  size: usize,
  outputs: usize,
  inputs: usize,
  rows: usize,
): void {
  const line = rows * size;
  const tile: usize = 2048;
  for (let start: usize = 0; start < line; start += tile) {
    const bytes = min(tile, line - start);
    for (let o: usize = 0; o < outputs; o++) {
      for (let i: usize = 0; i < inputs; i++) {
        scaleInto(
          out + o * line + start,
          weights + (o * inputs + i) * size,
          values + i * line + start,
          bytes,
          size,
        );
      }
    }
  }
}

export function multiply(out: usize, a: usize, b: usize, size: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += size) multiplyInto(out + at, a + at, b + at, size);
}

/** a + b, or with `negate` 1, a + ~b + 1. */
export function add(out: usize, a: usize, b: usize, size: usize, bytes: usize, negate: u32): void {
  const flip = 0 - <u64>negate;
  for (let start: usize = 0; start < bytes; start += size) {
    let carry = <u64>negate;
    for (let at = start; at < start + size; at += 8) {
      const x = load<u64>(a + at);
      const partial = x + (load<u64>(b + at) ^ flip);
      const total = partial + carry;
      carry = <u64>(partial < x) | <u64>(total < partial);
      store<u64>(out + at, total);
    }
  }
}

/** Each element times 2^by, rounded down. `by` may be negative. */
export function shift(out: usize, a: usize, size: usize, bytes: usize, by: i32): void {
  const offset = <usize>((by >> 6) * 8);
  const up = <u64>(by & 63);
  for (let start: usize = 0; start < bytes; start += size) {
    for (let at: usize = 0; at < size; at += 8) {
      // Addresses are unsigned, so one before the element fails the same test as one after it.
      const from = at - offset;
      const word = from < size ? load<u64>(a + start + from) : 0;
      const lower = from - 8 < size ? load<u64>(a + start + from - 8) : 0;
      store<u64>(out + start + at, (word << up) | ((lower >> 1) >> (63 - up)));
    }
  }
}

const square = memory.data(128);

/** Transposes 32 x 32 bits by swapping ever smaller off-diagonal blocks. */
function transposeSquare(): void {
  let mask: u32 = 0xffff;
  for (let half: usize = 16; half > 0; half >>= 1, mask ^= mask << (<u32>half)) {
    for (let row: usize = 0; row < 32; row = (row + half + 1) & ~half) {
      const a = load<u32>(square + row * 4);
      const b = load<u32>(square + (row + half) * 4);
      const swap = ((a >> <u32>half) ^ b) & mask;
      store<u32>(square + row * 4, a ^ (swap << (<u32>half)));
      store<u32>(square + (row + half) * 4, b ^ swap);
    }
  }
}

/** Gathers bit k of all `count` elements (a multiple of 32) into the plane numbered places[k]. */
export function planes(out: usize, a: usize, places: usize, size: usize, count: usize): void {
  const line = count >> 3;
  for (let first: usize = 0; first < count; first += 32) {
    for (let limb: usize = 0; limb < size; limb += 4) {
      for (let i: usize = 0; i < 32; i++)
        store<u32>(square + i * 4, load<u32>(a + (first + i) * size + limb));
      transposeSquare();
      for (let bit: usize = 0; bit < 32; bit++) {
        const plane = <usize>load<u32>(places + limb * 32 + bit * 4);
        store<u32>(out + plane * line + (first >> 3), load<u32>(square + bit * 4));
      }
    }
  }
}
