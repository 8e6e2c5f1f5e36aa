import { Command } from 'commander';
import { modelsOption, wholeNumber } from './options.ts';
import { SHIPPED_PAGE } from './shipped.ts';
import { print } from './terminal.ts';

interface ServeOptions {
  host: string;
  port: number;
  models: string;
}

async function serve(options: ServeOptions): Promise<void> {
  const { startServer } = await import('@sotto/backend');
  const server = await startServer({ ...options, page: SHIPPED_PAGE }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(
      `Port ${options.port} is in use. Choose another with --port, or any free one with --port 0.`,
    );
  });
  print(`Sotto is at ${server.url}\n`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the page and the models')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8080)
    .addOption(modelsOption())
    .action(serve);
}
