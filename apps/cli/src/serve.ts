import { flagOf, parseSettings, SETTING_HELP, type SettingsInput, variableOf } from '@sotto/backend/settings';
import { Command, Option } from 'commander';
import { onInterrupt } from './interrupt.ts';
import { modelsOption } from './options.ts';
import { SHIPPED_PAGE } from './shipped.ts';
import { print } from './terminal.ts';

/** Where the command differs from a server that a program starts for itself. */
const DEFAULTS = { port: 8080, engine: 'auto', logLevel: 'info' } satisfies SettingsInput;

async function serve({ page, ...options }: SettingsInput & { models: string; page: boolean }): Promise<void> {
  const { startServer } = await import('@sotto/backend');
  const server = await startServer({ ...options, page: page ? SHIPPED_PAGE : undefined }).catch((error) => {
    if (error.code === 'EADDRINUSE')
      throw new Error(
        `Port ${options.port} is in use. Choose another with --port, or any free one with --port 0.`,
      );
    if (error.syscall === 'listen' || error.syscall === 'getaddrinfo')
      throw new Error(
        `Cannot listen on ${options.host}, port ${options.port} (${error.code}). Check --host and --port.`,
      );
    throw error;
  });
  process.on('SIGTERM', onInterrupt(server.drain));
  print(`Sotto is at ${server.url}\nEngine: ${server.engine}\n`);
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the page and the models')
    .addOption(modelsOption().env(variableOf('models')))
    .addOption(new Option('--no-page', 'serve the API only').env(variableOf('noPage')));
  const { keyMemory: _derived, ...defaults } = parseSettings(DEFAULTS);
  for (const [name, [value, help]] of Object.entries(SETTING_HELP)) {
    const preset = defaults[name as keyof typeof defaults];
    const option = new Option(`${flagOf(name)} <${value}>`, help).env(variableOf(name));
    command.addOption(Array.isArray(preset) ? option : option.default(preset));
  }
  return command.action(serve);
}
