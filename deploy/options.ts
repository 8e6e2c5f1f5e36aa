import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createSecureContext } from 'node:tls';
import { Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../apps/cli/src/options.ts';

export interface UpOptions {
  domain: string;
  cert: string;
  key: string;
  replicas: number;
  remote: string[];
  listen: string;
  httpPort: number;
  httpsPort: number;
  state?: string;
}

/** Each value goes into nginx's configuration, so it may hold nothing that nginx reads as syntax. */
function matching(pattern: RegExp, advice: string): (value: string) => string {
  return (value) => {
    if (pattern.test(value)) return value;
    throw new InvalidArgumentError(advice);
  };
}

const domain = matching(/^[a-z0-9][a-z0-9.-]*$/i, 'Give a bare name, such as sotto.example.org.');
const address = matching(/^([\d.]+|\[[\da-f:]+\])$/i, 'Give an address, such as 0.0.0.0 or [::].');
const hostAndPort = matching(
  /^([\w.-]+|\[[\da-f:]+\]):\d+$/i,
  'Give a host and a port, such as 10.0.0.2:8080.',
);
const path = (value: string): string =>
  matching(/^[^"$\\\n]+$/, 'Give a path without quotes, dollars or backslashes.')(resolve(value));

export function readOptions(): UpOptions {
  const command = new Command('node deploy/up.ts')
    .description(
      'Serves the page and the API for a domain: nginx with TLS, before replicas of `sotto serve`.',
    )
    .requiredOption('--domain <name>', 'the public name', domain)
    .requiredOption('--cert <file>', 'the certificate chain, in PEM', path)
    .requiredOption('--key <file>', 'its private key', path)
    .option('--replicas <count>', 'replicas on this machine', wholeNumber(0, 256), 2)
    .option(
      '--remote <host:port>',
      'a replica elsewhere; may be repeated',
      (value, all: string[]) => [...all, hostAndPort(value)],
      [],
    )
    .option('--listen <address>', 'the address to listen on; [::] takes IPv6 only', address, '0.0.0.0')
    .option('--http-port <number>', 'redirects to HTTPS', wholeNumber(1, 65_535), 80)
    .option('--https-port <number>', 'serves everything', wholeNumber(1, 65_535), 443)
    .option('--state <folder>', `for nginx's files (default: a new one in ${tmpdir()})`, path)
    .addHelpText(
      'after',
      '\nThe replicas take their settings from SOTTO_ variables: see `sotto serve --help`.',
    )
    .parse();
  const options = command.opts<UpOptions>();
  if (options.replicas + options.remote.length === 0) command.error('Give --replicas or --remote.');
  try {
    createSecureContext({ cert: readFileSync(options.cert), key: readFileSync(options.key) });
  } catch (error) {
    command.error(`--cert and --key cannot be used: ${(error as Error).message}`);
  }
  return options;
}
