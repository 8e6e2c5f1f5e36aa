// The kernels in which each thread makes four residues. program/program.ts defines what they compute.
import { FORMULA_DEPTH } from '../fuse.ts';
import { prelude } from './prelude.ts';
import { productSum } from './product-sum.ts';

/** WGSL, and the number of workgroups that cover one step of one block. */
export interface Kernel {
  code: string;
  tiles: number;
}

function kernel(degree: number, [width, height]: number[], body: string, helpers = ''): Kernel {
  const code = /* wgsl */ `${prelude(degree, 4)}${productSum}${helpers}
@compute @workgroup_size(${width}, ${height})
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u) {
  fetch(group);
  let i = group.x * ${width} + thread.x;
  ${body}
}`;
  return { code, tiles: degree / 4 / width };
}

/** The table has two bits for each term: 0 if it is missing, or else 1 more than its index in POINTWISE_OPS. */
export function pointwiseKernel(degree: number): Kernel {
  const leaves = 2 ** FORMULA_DEPTH;
  const value = (node: number): string =>
    node < leaves ? `term(${node - 1}, ${value(2 * node)}, ${value(2 * node + 1)})` : `x${node - leaves}`;
  const loads = Array.from({ length: leaves }, (_, k) => `let x${k} = leaf(${k}, i);`);
  const helpers = /* wgsl */ `
// The limb of zeros has place 0.
fn leaf(k: u32, i: u32) -> vec4i {
  if code[op.operandsAt + 1 + k] == 0 { return vec4i(); }
  return limbs[input(k) + i];
}

fn term(index: u32, x: vec4i, y: vec4i) -> vec4i {
  choose(op.operandsAt + ${1 + leaves} + 4 * index);
  switch (op.table >> (2 * index)) & 3 {
    case 0: { return x; }
    case 1: { return centre(times(x - y, op.factor)); }
    case 2: { return centre(x + times(y, op.factor)); }
    default: { return centre(times(total(addProduct(Sum(), x, y)), op.factor)); }
  }
}`;
  return kernel(degree, [128, 1], `${loads.join('\n')}\nlimbs[output(0) + i] = ${value(1)};`, helpers);
}

/** The table is the rotation's in `sources`, the index the key's, and the factor takes away its 2^32. */
export const switchKeyKernel = (degree: number): Kernel =>
  kernel(
    degree,
    [128, 1],
    /* wgsl */ `
  let source = sources[op.table * LIMB + i];
  var key = (block * dispatch.keysPerBlock + op.index) * LIMB + i;
  var body: Sum;
  var mask: Sum;
  for (var j = 3u; j < op.inputs; j++) {
    let digit = rotated(input(j), source);
    body = addProduct(body, keys[key], digit);
    mask = addProduct(mask, keys[key + LIMB], digit);
    key += 2 * LIMB;
  }
  let newBody = rotated(input(0), source) + limbs[input(1) + i] + times(total(body), op.factor);
  let newMask = limbs[input(2) + i] + times(total(mask), op.factor);
  limbs[output(0) + i] = reduce(newBody);
  limbs[output(1) + i] = reduce(newMask);`,
    /* wgsl */ `
// An automorphism keeps aligned groups of four together.
fn rotated(limb: u32, source: vec4u) -> vec4i {
  let x = limbs[limb + source.x / 4];
  let isOdd = (source & vec4u(1)) != vec4u();
  return select(select(x.xxxx, x.yyyy, isOdd), select(x.zzzz, x.wwww, isOdd), (source & vec4u(2)) != vec4u());
}`,
  );

const ROWS_PER_THREAD = 4;
const ROW_GROUPS = 4;

/**
 * The table is where the weights start, as [run][row][input], and the index is the first run that has none of its
 * own. A thread keeps four rows' sums in registers, and the threads of a workgroup read the same inputs for
 * different rows, so most of those reads are cached.
 */
export function matrixKernel(degree: number): Kernel {
  const eachRow = (line: (r: number) => string): string =>
    Array.from({ length: ROWS_PER_THREAD }, (_, r) => line(r)).join('\n');
  return kernel(
    degree,
    [32, 2 * ROW_GROUPS],
    /* wgsl */ `
  let rows = op.outputs / 2;
  let depth = op.inputs / 2;
  let part = thread.y % 2;
  let place = i * 2 * dispatch.period / LIMB;
  let run = select(2 * dispatch.period - 1 - place, place, place < op.index);
  // The sums are zeroed explicitly: Dawn on SwiftShader does it implicitly on the first turn only.
  for (var row = thread.y / 2 * ${ROWS_PER_THREAD}; row < rows; row += ${ROW_GROUPS * ROWS_PER_THREAD}) {
    ${eachRow((r) => `var sum${r} = Sum(); let at${r} = op.table + (run * rows + min(row + ${r}, rows - 1)) * depth;`)}
    for (var k = 0u; k < depth; k++) {
      let x = limbs[input(2 * k + part) + i];
      ${eachRow((r) => `sum${r} = addProduct(sum${r}, x, vec4i(weights[at${r} + k]));`)}
    }
    ${eachRow((r) => `if row + ${r} < rows { limbs[output(2 * (row + ${r}) + part) + i] = reduce(total(sum${r})); }`)}
  }`,
  );
}
