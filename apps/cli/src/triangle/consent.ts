import { createInterface } from 'node:readline/promises';
import type { Terms } from '@sotto/triangle/data';
import { TriangleError } from '@sotto/triangle/error';
import { count } from './terminal.ts';

export interface Limits {
  maxBits?: number;
  maxRows?: number;
}

const refusal = (message: string): Error => new TriangleError(message, 'It refused the run.');
const asks = ({ maxBits, maxRows }: Limits): boolean => maxBits === undefined || maxRows === undefined;

export function requireWayToApprove(limits: Limits): void {
  if (asks(limits) && !process.stdin.isTTY) {
    throw new TriangleError('There is no terminal to ask for approval on. Give --max-bits and --max-rows.');
  }
}

/** Throws unless the terms are within the limits, and, if a limit is missing, the user agrees. */
export async function approve(
  { resultBits, rows }: Terms,
  limits: Limits,
  signal: AbortSignal,
): Promise<void> {
  const { maxBits = Infinity, maxRows = Infinity } = limits;
  if (resultBits > maxBits)
    throw refusal(`Each result would have ${count(resultBits, 'bit')}, and --max-bits is ${maxBits}.`);
  if (rows > maxRows)
    throw refusal(`The run would have ${count(rows, 'row')}, and --max-rows is ${maxRows}.`);
  if (!asks(limits)) return;
  using prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question('Allow this? [y/N] ', { signal }).catch(() => '');
  if (!/^y(es)?$/i.test(answer.trim())) throw refusal('You refused the run.');
}
