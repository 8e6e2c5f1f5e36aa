import { PROTOCOL_NAMES, type ProtocolName } from '@sotto/triangle/names';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** Longer than this, a timer would overflow. */
const MAX_SECONDS = 86_400;

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function positive(text: string): number {
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above zero.');
}

function seconds(text: string): number {
  if (positive(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give at most ${MAX_SECONDS}.`);
}

function decimals(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 15) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 15.');
}

export function protocolOption(): Option {
  return new Option('--protocol <name>', 'the insecure ones are the published ones, which leak')
    .choices(PROTOCOL_NAMES)
    .default('masked');
}

export interface PartyOptions {
  key: string;
  parties: string;
  protocol: ProtocolName;
  listen?: string;
  wait: number;
  timeout: number;
  quiet?: boolean;
}

export function partyOptions(command: Command): Command {
  return command
    .requiredOption('--key <file>', 'this party\'s key, from "keygen"')
    .requiredOption('--parties <file>', "the JSON list of every party's fingerprint and address")
    .addOption(protocolOption())
    .option('--listen <host:port>', 'where to listen, if not at the address in the list')
    .option('--wait <seconds>', 'how long the others have to connect', seconds, 600)
    .option('--timeout <seconds>', 'how long another party may be silent', seconds, 60)
    .option('--quiet', 'print only errors, and rows that were left out');
}

export interface FitOptions {
  tolerance?: number;
  margin?: number;
}

export function fitOptions(command: Command): Command {
  return command
    .option(
      '--tolerance <share>',
      "the worst error allowed, as a share of the formula's range (default: 0.01)",
      positive,
    )
    .option(
      '--margin <amount>',
      'let a comparison of fitted values go either way within this amount',
      positive,
    );
}

export interface TableOptions {
  id: string;
  range?: string[];
  decimal?: 'point' | 'comma';
  round?: number;
}

export function tableOptions(command: Command): Command {
  return command
    .option('--id <column>', 'the column that rows are matched by', 'id')
    .option(
      '--range <field=low..high>',
      'publish this range, and skip rows outside it; repeat for more',
      repeated,
    )
    .addOption(new Option('--decimal <mark>', 'how to read 1,234 and 1.234').choices(['point', 'comma']))
    .option('--round <decimals>', 'round the cells to this many decimals', decimals);
}
