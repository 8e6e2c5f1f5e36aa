// Scalar arithmetic modulo a prime under 2^28, for what happens outside the kernels.

/** x y modulo q, for x and y from 0 to 2^32. Splitting y keeps every product under 2^53. */
export const multiplyMod = (x: number, y: number, q: number): number =>
  (((x * (y >>> 16)) % q) * 65536 + x * (y & 0xffff)) % q;

export function powerMod(base: number, exponent: number, q: number): number {
  let result = 1;
  for (
    let square = base % q, rest = exponent;
    rest > 0;
    rest >>>= 1, square = multiplyMod(square, square, q)
  ) {
    if (rest & 1) result = multiplyMod(result, square, q);
  }
  return result;
}

export const invertMod = (x: number, q: number): number => powerMod(x, q - 2, q);

export const productMod = (factors: number[], q: number): number =>
  factors.reduce((product, factor) => multiplyMod(product, factor % q, q), 1);

/** A constant, centred, and its Shoup ratio. */
export function shoupPair(factor: number, q: number): [w: number, ratio: number] {
  const w = factor > q / 2 ? factor - q : factor;
  return [w, Math.round((w / q) * 2 ** 32)];
}

/** Centred limbs, from the lowest prime up, as one polynomial of residues from 0 to each prime. */
export function uncentre(limbs: Int32Array[], primes: readonly number[]): Uint32Array {
  const residues = new Uint32Array(limbs.length * limbs[0].length);
  for (const [prime, limb] of limbs.entries()) {
    const start = prime * limb.length;
    for (let i = 0; i < limb.length; i++)
      residues[start + i] = limb[i] < 0 ? limb[i] + primes[prime] : limb[i];
  }
  return residues;
}

export function reverseBits(value: number, size: number): number {
  let reversed = 0;
  for (let bit = 1; bit < size; bit <<= 1) reversed = (reversed << 1) | (value & bit ? 1 : 0);
  return reversed;
}

/** The smallest primitive (2 x degree)-th root of unity, which is the one that SEAL uses. */
export function smallestRoot(degree: number, q: number): number {
  let generator = 2;
  while (powerMod(generator, (q - 1) / 2, q) === 1) generator++;
  let root = powerMod(generator, (q - 1) / (2 * degree), q);
  const square = multiplyMod(root, root, q);
  let smallest = root;
  for (let i = 1; i < degree; i++) {
    root = multiplyMod(root, square, q);
    smallest = Math.min(smallest, root);
  }
  return smallest;
}

/** The powers of `root` in bit-reversed order: the NTT's stage with m groups uses entries m to 2m - 1. */
export function twiddles(root: number, size: number, q: number): Uint32Array {
  const table = new Uint32Array(size);
  for (let i = 0, power = 1; i < size; i++, power = multiplyMod(power, root, q))
    table[reverseBits(i, size)] = power;
  return table;
}

/** In NTT form, X -> X^element takes residue i of its result from residue `sources[i]`. */
export function automorphismSources(element: number, degree: number): Uint32Array {
  return Uint32Array.from({ length: degree }, (_, i) =>
    reverseBits((((2 * reverseBits(i, degree) + 1) * element) % (2 * degree)) >> 1, degree),
  );
}
