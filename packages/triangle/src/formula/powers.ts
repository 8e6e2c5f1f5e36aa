import type { MathNode } from 'mathjs';
import { derivative, parse } from 'mathjs/number';
import { MAX_POWER } from '../network/network.ts';
import { toFloat } from '../numbers/exact.ts';
import { fieldsIn } from './expression.ts';
import { isSmooth } from './operators.ts';
import type { Formula } from './parse.ts';

const SIGNS: Record<string, string> = { add: '+', multiply: '*', power: '^' };
/** Derivatives grow geometrically, and one this long has not vanished. */
const MAX_NODES = 400;

/** The smooth part at the top of `node`, in x. Other fields, and kinks, are constants c to it. */
function inX(node: Formula, index: number): string {
  if (node.op === 'constant') return `(${toFloat(node.value)})`;
  if (!fieldsIn(node).includes(index)) return 'c';
  if (node.op === 'field') return 'x';
  if (!isSmooth(node.op)) return 'c';
  const args = node.args.map((arg) => inX(arg, index));
  return node.op in SIGNS ? `(${args.join(SIGNS[node.op])})` : `${node.op}(${args})`;
}

type AnyNode = MathNode & Partial<{ value: number; content: AnyNode; op: string; args: AnyNode[] }>;

/** A derivative's value if its form shows it, else NaN. mathjs's own simplifier would take seconds to tell. */
function evident({ type, value, content, op, args = [] }: AnyNode): number {
  if (type === 'ConstantNode') return value as number;
  if (content) return evident(content);
  const [a, b] = args.map(evident);
  if (op === '*') return a === 0 || b === 0 ? 0 : a * b;
  if (op === '+') return a + b;
  if (op === '-') return args.length === 1 ? -a : a - b;
  return op === '/' && a === 0 ? 0 : Number.NaN;
}

function order(term: Formula, index: number): number {
  let current = parse(inX(term, index));
  for (let m = 1; m <= MAX_POWER; m++) {
    if (current.filter(() => true).length > MAX_NODES) break;
    current = derivative(current, 'x', { simplify: false });
    if (evident(current) === 0) return m - 1;
  }
  return MAX_POWER;
}

/** The highest m, up to the patent's threshold n, for which the m-th derivative by a field is not zero. */
export function highestPower(formula: Formula, index: number): number {
  if (!fieldsIn(formula).includes(index)) return 0;
  const own = isSmooth(formula.op) && formula.op !== 'add' ? order(formula, index) : 1;
  if (own === MAX_POWER) return own;
  return Math.max(own, ...formula.args.map((arg) => highestPower(arg, index)));
}
