// Every setting, once. `sotto serve` makes a flag and a SOTTO_ variable of each.
import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import * as z from 'zod/mini';

function whole(least: number, most: number): z.ZodMiniType<number, number | string> {
  const error = `must be a whole number from ${least} to ${most}`;
  const digits = z.pipe(z.string().check(z.regex(/^\d+$/, error)), z.transform(Number));
  return z.pipe(
    z.union([z.number(), digits], error),
    z.int(error).check(z.gte(least, error), z.lte(most, error)),
  );
}

/** An array, or text with commas. An empty item is a fault, so that an unset shell variable opens no door. */
function list(isValid: (item: string) => boolean, error: string): z.ZodMiniType<string[], string[] | string> {
  const split = z.transform((text: string) => text.split(',').map((item) => item.trim()));
  return z
    .union([z.array(z.string()), z.pipe(z.string(), split)])
    .check(z.refine((items) => items.every(isValid), `${error}, with commas between them`));
}

const text = z.string().check(z.minLength(1, 'must not be empty'));
const isToken = (item: string): boolean => /^[!-~]+$/.test(item);
const isOrigin = (item: string): boolean => /^https?:/.test(item) && URL.parse(item)?.origin === item;

function isSubnet(item: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(item) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const schema = z.strictObject({
  host: z._default(text, '127.0.0.1'),
  port: z._default(whole(0, 65_535), 0),
  engine: z._default(z.enum(['auto', 'simd', 'webgpu'], 'must be auto, simd or webgpu'), 'simd'),
  threads: z._default(whole(1, 1024), availableParallelism()),
  origins: z._default(list(isOrigin, 'must be origins such as https://example.org, with no path'), []),
  proxies: z._default(list(isSubnet, 'must be addresses or subnets such as 10.0.0.0/8'), []),
  tokens: z._default(list(isToken, 'must be tokens of printable ASCII'), []),
  pageToken: z.optional(text),
  speakers: z.optional(whole(1, 1_000_000)),
  idleSeconds: z._default(whole(1, 3600), 10),
  keyMemory: z.optional(whole(20, 10_000_000)),
  gpuKeyMemory: z._default(whole(20, 10_000_000), 2147),
  queue: z._default(whole(1, 100_000), 256),
  clientQueue: z._default(whole(1, 1000), 16),
  uploads: z._default(whole(1, 10_000), 32),
  stallSeconds: z._default(whole(1, 3600), 15),
  connections: z._default(whole(16, 1_000_000), 8192),
  keysPerMinute: z._default(whole(1, 1_000_000), 60),
  filesPerMinute: z._default(whole(1, 1_000_000), 300),
  requestsPerMinute: z._default(whole(1, 100_000_000), 3000),
  reloadSeconds: z._default(whole(0, 86_400), 2),
  retireSeconds: z._default(whole(1, 604_800), 3600),
  drainSeconds: z._default(whole(0, 3600), 20),
  logLevel: z._default(
    z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'),
    'silent',
  ),
});

export type SettingsInput = z.input<typeof schema>;
export type Settings = z.output<typeof schema> & { keyMemory: number };

export const SETTING_HELP: Record<keyof Settings, [value: string, help: string]> = {
  host: ['address', 'the address to listen on'],
  port: ['number', 'the port; 0 takes any free one'],
  engine: ['name', 'simd, webgpu, or auto: a hardware GPU if there is one'],
  threads: ['count', 'threads of the CPU engine'],
  origins: ['list', 'other origins whose pages may call this server'],
  proxies: ['list', 'addresses or subnets whose X-Forwarded-For is believed'],
  tokens: ['list', 'bearer tokens, of which each request must bring one'],
  pageToken: ['token', 'the one of the tokens that the page publishes and uses'],
  speakers: ['count', 'live speakers at once (default: by the measured speed)'],
  idleSeconds: ['seconds', 'how long a speaker keeps a place without sending a block'],
  keyMemory: ['MB', 'memory for keys (default: 100 a thread, and at least 400)'],
  gpuKeyMemory: ['MB', "the GPU's memory for copies of keys"],
  queue: ['count', "blocks under way, past which only a speaker's first is taken"],
  clientQueue: ['count', 'blocks under way for one client'],
  uploads: ['count', 'key uploads under way'],
  stallSeconds: ['seconds', 'how long an upload may stand still'],
  connections: ['count', 'open connections'],
  keysPerMinute: ['count', 'key uploads from one address'],
  filesPerMinute: ['count', 'model downloads by one address'],
  requestsPerMinute: ['count', "requests from one address, apart from live speakers' blocks"],
  reloadSeconds: ['seconds', 'how often the models are checked for changes; 0 for never'],
  retireSeconds: ['seconds', 'how long a replaced model is served after its last use'],
  drainSeconds: ['seconds', 'how long a stopping server finishes its work'],
  logLevel: ['level', 'debug, info, warn, error or silent'],
};

const words = (setting: string, separator: string): string => setting.replace(/[A-Z]/g, `${separator}$&`);
export const flagOf = (setting: string): string => `--${words(setting, '-').toLowerCase()}`;
export const variableOf = (setting: string): string => `SOTTO_${words(setting, '_').toUpperCase()}`;

/** Its errors name the setting and never quote the value, which may be a token. */
export function parseSettings(input: SettingsInput): Settings {
  const { data, error } = schema.safeParse(input);
  const fault = (setting: string, message: string): Error =>
    new Error(`${flagOf(setting)} (${variableOf(setting)}) ${message}.`);
  if (error) {
    const [issue] = error.issues;
    if (issue.code === 'unrecognized_keys') throw new Error(`There is no setting "${issue.keys[0]}".`);
    throw fault(String(issue.path[0]), issue.message);
  }
  if (data.pageToken && !data.tokens.includes(data.pageToken))
    throw fault('pageToken', 'must be one of --tokens');
  return { ...data, keyMemory: data.keyMemory ?? Math.max(400, 100 * data.threads) };
}
