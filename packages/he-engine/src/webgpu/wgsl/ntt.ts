// The negacyclic transform in SEAL's order, one workgroup to a limb. Each of 256 threads keeps its share of the
// residues in registers and does several stages on them (a pass). Between passes the threads trade residues
// through workgroup memory, so the limb is read once and written once.
import type { Preset } from '@sotto/he-codec';
import { invertMod, shoupPair, smallestRoot, twiddles } from '../../modular.ts';
import type { Kernel } from './limb-kernels.ts';
import { BOUNDS, prelude } from './prelude.ts';

const THREAD_BITS = 8;
const THREADS = 2 ** THREAD_BITS;

export const DIRECTIONS = ['forward', 'inverse'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Pairs the residues whose indices differ in `bit`, while a register's number is their bits from `low` up. */
interface Stage {
  bit: number;
  low: number;
}

/** In the forward order. */
function stagesOf(degree: number): Stage[] {
  const bits = Math.log2(degree);
  const registerBits = bits - THREAD_BITS;
  return Array.from({ length: bits }, (_, i) => ({
    bit: bits - 1 - i,
    low: Math.max(0, THREAD_BITS - registerBits * Math.floor(i / registerBits)),
  }));
}

/**
 * Shoup pairs as [prime][direction][degree]. Each stage's are transposed, so that neighbouring threads read
 * neighbouring entries. Entry 0, which no stage uses, is 1 / degree.
 */
export function rootTables({ degree, primes }: Preset): Int32Array {
  const tables = new Int32Array(primes.length * DIRECTIONS.length * degree * 2);
  let start = 0;
  for (const q of primes) {
    const root = smallestRoot(degree, q);
    for (const powers of [twiddles(root, degree, q), twiddles(invertMod(root, q), degree, q)]) {
      tables.set(shoupPair(invertMod(degree, q), q), 2 * start);
      for (const { bit, low } of stagesOf(degree)) {
        const [groups, columns] = [degree >> (bit + 1), THREADS >> low];
        const rows = groups / columns;
        for (let group = 0; group < groups; group++) {
          const place = groups + (group % rows) * columns + Math.floor(group / rows);
          tables.set(shoupPair(powers[groups + group], q), 2 * (start + place));
        }
      }
      start += degree;
    }
  }
  return tables;
}

/** Writes the unrolled code, and follows each register's bound, to reduce it just before it could overflow. */
class TransformWriter {
  readonly lines: string[] = [];
  readonly #degree: number;
  readonly #sharedWords: number;
  readonly #bounds: number[];
  #low = THREAD_BITS;

  constructor(degree: number, sharedWords: number) {
    this.#degree = degree;
    this.#sharedWords = sharedWords;
    this.#bounds = new Array(degree / THREADS).fill(1);
    this.eachRegister((r) => `var v${r} = limbs[source + ${r * THREADS}];`);
  }

  eachRegister(line: (register: number) => string): void {
    this.lines.push(...this.#bounds.map((_, register) => line(register)));
  }

  /** Adds the factor times the second input, if there is one. */
  addScaled(): void {
    this.lines.push('if op.inputs == 2 { let addend = input(1) + thread;');
    this.eachRegister((r) => `v${r} += times(limbs[addend + ${r * THREADS}], op.factor);`);
    this.lines.push('}');
    this.#bounds.fill(1 + BOUNDS.times);
  }

  /** A limb that is larger than the workgroup's memory goes through it in parts. */
  regroup(low: number): void {
    if (low === this.#low) return;
    const words = this.#sharedWords;
    const access = (from: number, part: number, line: (cell: string, r: number) => string): void => {
      this.eachRegister((r) => {
        const index = `(swizzle(firstIndex(thread, ${from})) ^ swizzle(${r << from}))`;
        if (words === this.#degree) return line(`traded[${index}]`, r);
        return `if ${index} / ${words} == ${part} { ${line(`traded[${index} % ${words}]`, r)} }`;
      });
      this.lines.push('workgroupBarrier();');
    };
    this.lines.push('{');
    this.eachRegister((r) => `let old${r} = v${r};`);
    for (let part = 0; part < this.#degree / words; part++) {
      access(this.#low, part, (cell, r) => `${cell} = old${r};`);
      access(low, part, (cell, r) => `v${r} = ${cell};`);
    }
    this.lines.push('}');
    this.#bounds.fill(Math.max(...this.#bounds));
    this.#low = low;
  }

  stage(direction: Direction, { bit, low }: Stage): void {
    this.regroup(low);
    const bounds = this.#bounds;
    const gap = 1 << (bit - low);
    for (let first = 0; first < bounds.length; first += 2 * gap) {
      const place = (this.#degree >> (bit + 1)) + (first / (2 * gap)) * (THREADS >> low);
      this.lines.push(`{ let w = roots[table + ${place} + (thread >> ${low})];`);
      for (let x = first, y = first + gap; x < first + gap; x++, y++) {
        if (direction === 'forward') {
          this.#limit(x, BOUNDS.lane - BOUNDS.times);
          this.lines.push(`{ let t = times(v${y}, w); v${y} = v${x} - t; v${x} += t; }`);
          bounds[x] += BOUNDS.times;
          bounds[y] = bounds[x];
        } else {
          for (const register of [x, y]) this.#limit(register, BOUNDS.lane / 2);
          this.lines.push(`{ let t = v${x} - v${y}; v${x} += v${y}; v${y} = times(t, w); }`);
          bounds[x] += bounds[y];
          bounds[y] = BOUNDS.times;
        }
      }
      this.lines.push('}');
    }
  }

  #limit(register: number, bound: number): void {
    if (this.#bounds[register] <= bound) return;
    this.lines.push(`v${register} = reduce(v${register});`);
    this.#bounds[register] = BOUNDS.reduce;
  }
}

/** The step's table is its index in `rootTables`. */
export function transformKernel(direction: Direction, degree: number, workgroupBytes: number): Kernel {
  const sharedWords = Math.min(degree, 2 ** Math.floor(Math.log2(workgroupBytes / 4)));
  const writer = new TransformWriter(degree, sharedWords);
  if (direction === 'forward') writer.addScaled();
  const stages = stagesOf(degree);
  for (const stage of direction === 'forward' ? stages : stages.reverse()) writer.stage(direction, stage);
  writer.regroup(THREAD_BITS);
  writer.eachRegister((r) => {
    const result = direction === 'forward' ? `reduce(v${r})` : `centre(times(v${r}, roots[table]))`;
    return `limbs[destination + ${r * THREADS}] = ${result};`;
  });
  const code = /* wgsl */ `${prelude(degree, 1)}
var<workgroup> traded: array<i32, ${sharedWords}>;

fn firstIndex(thread: u32, low: u32) -> u32 {
  return ((thread >> low) << (low + ${Math.log2(degree) - THREAD_BITS})) | (thread & ((1u << low) - 1));
}

// Spreads each pass's accesses over the 32 banks of workgroup memory.
fn swizzle(index: u32) -> u32 { return index ^ ((index >> 5) & 31); }

@compute @workgroup_size(${THREADS})
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  fetch(group);
  let table = op.table * LIMB;
  let source = input(0) + thread;
  let destination = output(0) + thread;
  ${writer.lines.join('\n  ')}
}`;
  return { code, tiles: 1 };
}
