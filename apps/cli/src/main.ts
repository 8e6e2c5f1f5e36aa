// Command modules only declare their options, and load what they need when they run, so that help is instant.
import { Command } from 'commander';
import { benchCommand } from './bench/command.ts';
import { compileCommand } from './compile.ts';
import { evalCommand } from './eval/command.ts';
import { modelsCommand } from './models.ts';
import { serveCommand } from './serve.ts';
import { version } from './shipped.ts';
import { reportError } from './terminal.ts';
import { transcribeCommand } from './transcribe/command.ts';
import { triangleCommand } from './triangle/index.ts';

const program = new Command('sotto')
  .description('Speech to text in which the server never hears you.')
  .version(version())
  .showHelpAfterError('Add --help to see the usage.')
  .addHelpText(
    'after',
    `
Examples:
  sotto serve                      serve the page on this machine
  sotto transcribe talk.mp3        print a recording's words
  sotto help transcribe            a command's options and more examples`,
  );
for (const command of [
  transcribeCommand(),
  serveCommand(),
  modelsCommand(),
  evalCommand(),
  compileCommand(),
  benchCommand(),
  triangleCommand(),
]) {
  program.addCommand(command.showHelpAfterError('Add --help to see the usage.'));
}

// A reader such as `head` has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportError(error);
  process.exit();
});

await program.parseAsync().catch(reportError);
