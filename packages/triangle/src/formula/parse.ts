import Fraction from 'fraction.js';
import type * as math from 'mathjs';
import { parse } from 'mathjs/number';
import { TriangleError } from '../error.ts';
import { indexOfName } from '../field.ts';
import { fromFloat, ONE, SAFE_DIGITS } from '../numbers/exact.ts';
import { evaluateExactly } from './evaluate.ts';
import {
  apply,
  constant,
  type Expression,
  field,
  isConstant,
  negate,
  subtract,
  wholeExponent,
} from './expression.ts';
import { FUNCTIONS, isCondition, type Operator } from './operators.ts';

export type Formula = Expression<never>;

const MAX_CHARACTERS = 4000;
const MAX_EXPONENT = 64;
const CONSTANTS = new Map([
  ['pi', Math.PI],
  ['e', Math.E],
]);

const reciprocal = (a: Formula): Formula => fold(apply('power', a, constant(ONE.neg())));
const atLeast = (a: Formula, b: Formula): Formula => apply('step', subtract(a, b));
const asCondition = (a: Formula): Formula => (isCondition(a.op) ? a : apply('not', apply('zero', a)));
const conjuncts = (a: Formula): Formula[] => (a.op === 'all' ? a.args : [a]);
const all = (args: Formula[]): Formula => apply('all', ...args.map(asCondition).flatMap(conjuncts));
const raise = (a: Formula, b: Formula): Formula => apply('power', a, b);

/** By mathjs's names for functions and operators. Each takes exactly its declared arguments, or any number. */
const BUILDERS = new Map<string, (...args: Formula[]) => Formula>(
  Object.entries({
    ...Object.fromEntries(Object.keys(FUNCTIONS).map((op) => [op, (a: Formula) => apply(op as Operator, a)])),
    add: (a, b) => apply('add', a, b),
    subtract,
    multiply: (a, b) => apply('multiply', a, b),
    divide: (a, b) => apply('multiply', a, reciprocal(b)),
    unaryMinus: negate,
    unaryPlus: (a) => a,
    pow: raise,
    sqrt: (a) => raise(a, constant(new Fraction(1n, 2n))),
    ln: (a) => apply('log', a),
    sec: (a) => reciprocal(apply('cos', a)),
    cosh: (a) =>
      apply('multiply', constant(ONE.div(2)), apply('add', apply('exp', a), apply('exp', negate(a)))),
    sinh: (a) => apply('multiply', constant(ONE.div(2)), subtract(apply('exp', a), apply('exp', negate(a)))),
    abs: (a) => apply('abs', a),
    min: (...args) => pairwise('min', args),
    max: (...args) => pairwise('max', args),
    largerEq: atLeast,
    smallerEq: (a, b) => atLeast(b, a),
    smaller: (a, b) => apply('not', atLeast(a, b)),
    larger: (a, b) => apply('not', atLeast(b, a)),
    equal: (a, b) => apply('zero', subtract(a, b)),
    unequal: (a, b) => asCondition(subtract(a, b)),
    not: (a) => apply('not', asCondition(a)),
    and: (a, b) => all([a, b]),
    or: (a, b) => apply('not', all([a, b].map((arg) => apply('not', asCondition(arg))))),
    if: (condition, a, b) => apply('if', asCondition(condition), a, b),
  } satisfies Record<string, (...args: Formula[]) => Formula>),
);

function pairwise(op: 'min' | 'max', args: Formula[]): Formula {
  if (args.length === 1) return args[0];
  const half = args.length >> 1;
  return apply(op, pairwise(op, args.slice(0, half)), pairwise(op, args.slice(half)));
}

/** Replaces a node without fields by its value. */
function fold(node: Formula): Formula {
  if (node.op === 'constant' || !isConstant(node)) return node;
  const value = evaluateExactly(node, []);
  if (value.n > 10n ** 400n || value.d > 10n ** 400n) throw new TriangleError('A constant is too large.');
  return constant(value, value.d > 1n && isIrrational(node));
}

function isIrrational(node: Formula): boolean {
  if (node.op === 'constant') return node.irrational;
  const rounds = node.op === 'power' ? wholeExponent(node) === undefined : Object.hasOwn(FUNCTIONS, node.op);
  return rounds || node.args.some(isIrrational);
}

function call(name: string, args: Formula[]): Formula {
  const build = BUILDERS.get(name);
  if (!build) throw new TriangleError(`The formula uses "${name}", which is not supported.`);
  if (build.length ? args.length !== build.length : args.length === 0) {
    throw new TriangleError(
      `"${name}" takes ${build.length || 'one or more'} argument(s), not ${args.length}.`,
    );
  }
  if (build === raise && Math.abs(wholeExponent(raise(args[0], args[1])) ?? 0) > MAX_EXPONENT) {
    throw new TriangleError(`A whole exponent may be at most ${MAX_EXPONENT}.`);
  }
  return fold(build(...args));
}

function lookUp(name: string, fields: readonly string[]): Formula {
  const index = indexOfName(fields, name.normalize());
  if (index >= 0) return field(index);
  const value = CONSTANTS.get(name);
  if (value) return constant(fromFloat(value), true);
  throw new TriangleError(`The formula uses "${name}", but the fields are: ${fields.join(', ')}.`);
}

function literal(value: unknown, fields: readonly string[]): Formula {
  if (typeof value === 'string') return lookUp(value, fields);
  const number = Number(value ?? Number.NaN);
  if (!Number.isFinite(number) || Number(number.toPrecision(SAFE_DIGITS)) !== number) {
    throw new TriangleError(`The formula's ${value} is not a number of at most ${SAFE_DIGITS} digits.`);
  }
  return constant(fromFloat(number));
}

/** Only the listed kinds of node pass, and mathjs never evaluates one. */
function convert(node: math.MathNode, fields: readonly string[]): Formula {
  const each = (children: math.MathNode[]): Formula[] => children.map((child) => convert(child, fields));
  switch (node.type) {
    case 'ConstantNode':
      return literal((node as math.ConstantNode).value, fields);
    case 'SymbolNode':
      return lookUp((node as math.SymbolNode).name, fields);
    case 'ParenthesisNode':
      return convert((node as math.ParenthesisNode).content, fields);
    case 'OperatorNode':
    case 'FunctionNode': {
      const { fn, args } = node as math.OperatorNode | math.FunctionNode;
      return call(String(fn), each(args));
    }
    case 'ConditionalNode': {
      const { condition, trueExpr, falseExpr } = node as math.ConditionalNode;
      return call('if', each([condition, trueExpr, falseExpr]));
    }
    case 'RelationalNode': {
      const { conditionals, params } = node as math.RelationalNode;
      const sides = each(params);
      return fold(all(conditionals.map((name, index) => call(name, sides.slice(index, index + 2)))));
    }
    default: {
      const hint = node.type === 'AssignmentNode' ? ' To compare, write ==.' : '';
      throw new TriangleError(`"${node}" is not allowed in a formula.${hint}`);
    }
  }
}

/** Reads a formula over the named fields. A name that is not a plain word goes in quotes. */
export function parseFormula(text: string, fields: readonly string[]): Formula {
  if (text.trim() === '') throw new TriangleError('The formula is empty.');
  if (text.length > MAX_CHARACTERS) {
    throw new TriangleError(`The formula is longer than ${MAX_CHARACTERS} characters.`);
  }
  const formula = convert(syntaxOf(text), fields);
  if (formula.op === 'constant') throw new TriangleError('The formula uses no field.');
  return formula;
}

/** Throws on bad syntax, which can be known before any data party has named its fields. */
export function syntaxOf(text: string): math.MathNode {
  // mathjs would drop all that follows, as a comment.
  if (text.replace(/"[^"]*"/g, '').includes('#')) throw new TriangleError('"#" is not allowed in a formula.');
  try {
    return parse(text.replace(/\s+/g, ' '));
  } catch (error) {
    throw new TriangleError(`The formula cannot be read: ${(error as Error).message}.`);
  }
}

/** The fields that a formula seems to need, for when nobody has offered any. */
export function namesIn(text: string): string[] {
  const names = new Set<string>();
  syntaxOf(text).traverse((node, path) => {
    const { name, value } = node as Partial<math.SymbolNode & { value: unknown }>;
    if (typeof value === 'string') names.add(value);
    if (node.type === 'SymbolNode' && name && path !== 'fn' && !CONSTANTS.has(name)) names.add(name);
  });
  return [...names];
}
