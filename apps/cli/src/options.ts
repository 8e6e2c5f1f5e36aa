import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MODEL, SHIPPED_MODELS } from './shipped.ts';

export interface ServerChoice {
  server?: string;
  token?: string;
  models: string;
}

export interface ClientChoice extends ServerChoice {
  model: string;
  /** The paths of lists. */
  words?: string;
  phrases?: string;
  /** Of the lists and the manifest. */
  encoding?: string;
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function serverUrl(value: string): string {
  if (/^https?:$/.test(URL.parse(value)?.protocol ?? '')) return value;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

function encodingName(value: string): string {
  try {
    return new TextDecoder(value).encoding;
  } catch {
    throw new InvalidArgumentError('Give a name such as windows-1252, windows-1250 or macintosh.');
  }
}

export function modelsOption(): Option {
  return new Option('--models <folder>', 'a folder of model bundles').default(
    SHIPPED_MODELS,
    'the shipped ones',
  );
}

export function addServerOptions(command: Command, purpose: string): Command {
  return command
    .option('--server <url>', purpose, serverUrl)
    .addOption(new Option('--token <token>', "the server's access token").env('SOTTO_TOKEN'))
    .addOption(modelsOption());
}

export function addClientOptions(command: Command): Command {
  command
    .option('--words <file>', 'names and terms to favour, one on each line; they stay on this machine')
    .option('--phrases <file>', 'voice control: return only these phrases, one on each line')
    .option(
      '--encoding <name>',
      'of lists and manifests that are not Unicode, such as windows-1252',
      encodingName,
    )
    .option('--model <name>', "a model's name, or the hash of one that the server has", DEFAULT_MODEL);
  return addServerOptions(command, 'the server to use (default: a private one on this machine)');
}
