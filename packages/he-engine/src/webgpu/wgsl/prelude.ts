/**
 * What every kernel begins with. A workgroup's y is its step and its z is its block; x tiles the limb.
 * With U = 2^28 above every prime, an i32 holds 8U, and every limb in memory is within U.
 */
export const prelude = (degree: number, lanes: 1 | 4): string => /* wgsl */ `
alias Residues = ${lanes === 1 ? 'i32' : 'vec4i'};
alias Bits = ${lanes === 1 ? 'u32' : 'vec4u'};
const LIMB = ${degree / lanes}u;

struct Dispatch { first: u32, stride: u32, limbsPerBlock: u32, keysPerBlock: u32, period: u32 }

@group(0) @binding(0) var<uniform> dispatch: Dispatch;
@group(0) @binding(1) var<storage, read> code: array<u32>;
@group(0) @binding(2) var<storage, read_write> limbs: array<Residues>;
@group(0) @binding(3) var<storage, read> keys: array<Residues>;
@group(0) @binding(4) var<storage, read> weights: array<i32>;
@group(0) @binding(5) var<storage, read> roots: array<vec2i>;
@group(0) @binding(6) var<storage, read> sources: array<vec4u>;

// As assemble.ts writes it.
struct Step {
  q: i32, reciprocal: i32, factor: vec2i, table: u32, index: u32, outputs: u32, inputs: u32, operandsAt: u32,
}
var<private> op: Step;
var<private> block: u32;

// Takes the prime and the factor that the arithmetic below works with.
fn choose(at: u32) {
  op.q = i32(code[at]);
  op.reciprocal = i32(code[at + 1]);
  op.factor = vec2i(i32(code[at + 2]), i32(code[at + 3]));
}

fn fetch(group: vec3u) {
  let at = dispatch.first + group.y * dispatch.stride;
  op = Step(0, 0, vec2i(), code[at + 4], code[at + 5], code[at + 6], code[at + 7], at + 8);
  choose(at);
  block = group.z;
}

fn output(i: u32) -> u32 { return (block * dispatch.limbsPerBlock + code[op.operandsAt + i]) * LIMB; }
fn input(i: u32) -> u32 { return output(op.outputs + i); }

// Any x times a Shoup pair, within 1.75q. WGSL has no high product, so three 16-bit ones estimate the
// quotient to 1.5; the ratio's rounding adds 0.25.
fn times(x: Residues, pair: vec2i) -> Residues {
  let high = x >> Bits(16);
  let ratioHigh = pair.y >> 16;
  let quotient = high * ratioHigh + 1
    + ((high * (pair.y & 0xffff) + 0x8000) >> Bits(16))
    + (((x & Residues(0xffff)) * ratioHigh) >> Bits(16));
  return x * pair.x - quotient * op.q;
}

// Any x to within 9q/16 + 2^16. The reciprocal is 2^34 / q, and q is above 2^19.
fn reduce(x: Residues) -> Residues {
  return x - (((x >> Bits(16)) * op.reciprocal + 0x20000) >> Bits(18)) * op.q;
}

// Any x to within q/2.
fn centre(x: Residues) -> Residues {
  let near = reduce(x);
  return select(near, near - sign(near) * op.q, abs(near) > Residues(op.q >> 1));
}
`;

/** The bounds of `times` and `reduce`, and of an i32, in units of U. */
export const BOUNDS = { times: 1.75, reduce: 0.57, lane: 8 };
