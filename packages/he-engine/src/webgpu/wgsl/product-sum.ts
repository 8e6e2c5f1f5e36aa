/**
 * Sums of products modulo q, without 64-bit integers. Each y is split at 14 bits, and each half's sum is taken
 * twice: exactly modulo 2^32, and roughly in floats. For x within U and a centred y, a term is within 2^41,
 * so k terms are off by about k^2 2^17, in any order and with any rounding. Up to k = 100 that leaves the
 * remainder inside an i32, where the exact bits give it: the floats choose only the multiple of q.
 */
export const productSum = /* wgsl */ `
struct Sum { high: vec4i, low: vec4i, roughHigh: vec4f, roughLow: vec4f }

fn addProduct(sum: Sum, x: vec4i, y: vec4i) -> Sum {
  let high = (y + 0x2000) >> vec4u(14);
  let low = y - high * 0x4000;
  let rough = vec4f(x);
  return Sum(
    sum.high + x * high, sum.low + x * low,
    fma(rough, vec4f(high), sum.roughHigh), fma(rough, vec4f(low), sum.roughLow));
}

fn remainder(exact: vec4i, rough: vec4f) -> vec4i {
  return exact - vec4i(rough * (1 / f32(op.q))) * op.q;
}

// Within 7U.
fn total(sum: Sum) -> vec4i {
  let high = remainder(sum.high, sum.roughHigh);
  return remainder(high * 0x4000 + sum.low, vec4f(high) * 0x4000 + sum.roughLow);
}
`;
