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

/** Whether a derivative is zero by its form. mathjs's own simplifier would take seconds to say so. */
function vanishes(node: MathNode): boolean {
  const { type, value, content, op, args } = node as MathNode & Partial<Parts>;
  if (type === 'ConstantNode') return value === 0;
  if (content) return vanishes(content);
  if (!op || !args) return false;
  if (op === '*') return args.some(vanishes);
  return op === '/' || op === '^' ? vanishes(args[0]) : args.every(vanishes);
}

interface Parts {
  value: number;
  content: MathNode;
  op: string;
  args: MathNode[];
}

function order(term: Formula, index: number): number {
  let current = parse(inX(term, index));
  for (let m = 1; m <= MAX_POWER; m++) {
    if (current.filter(() => true).length > MAX_NODES) break;
    current = derivative(current, 'x', { simplify: false });
    if (vanishes(current)) return m - 1;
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
