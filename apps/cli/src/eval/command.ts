import { Command, Option } from 'commander';
import { addClientOptions, type ClientChoice } from '../options.ts';

export interface EvalChoice extends ClientChoice {
  clear?: boolean;
  noise?: boolean;
  json?: boolean;
}

const DETAILS = `
The manifest is a table with a header and the columns "path" (from the manifest's
folder) and "transcript", parted by tabs, commas or semicolons. Case, punctuation
and digits make no errors. A recording that cannot be read counts as all wrong.`;

export function evalCommand(): Command {
  const command = new Command('eval')
    .description('measure the word error rate over a manifest of recordings')
    .argument('<manifest>', 'a table of recordings and their true transcripts')
    .addOption(
      new Option('--clear', 'run the network without encryption, which is faster').conflicts('server'),
    )
    .option('--noise', 'with --clear, simulate the noise of encryption')
    .option('--json', "print one line of JSON, with each recording's result");
  return addClientOptions(command)
    .addHelpText('after', DETAILS)
    .action(async (manifest: string, choice: EvalChoice) =>
      (await import('./run.ts')).evaluate(manifest, choice),
    );
}
