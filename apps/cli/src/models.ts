import { Command } from 'commander';
import { addServerOptions, type ServerChoice } from './options.ts';
import { print, reportError } from './terminal.ts';

interface Row {
  name: string;
  task: string;
  hash: string;
  /** Whether this machine has the very bundle that the server lists. */
  local?: boolean;
}

async function serverModels(server: string, token?: string): Promise<Row[]> {
  const { modelListSchema, paths } = await import('@sotto/he-codec');
  const response = await fetch(new URL(paths.models(), server.replace(/\/?$/, '/')), {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    redirect: 'manual',
    signal: AbortSignal.timeout(15_000),
  }).catch(() => {
    throw new Error(`${server} does not answer. Check the address, and that the server is running.`);
  });
  if (response.status === 401) throw new Error(`${server} wants a valid token: use --token or SOTTO_TOKEN.`);
  const list = modelListSchema.safeParse(await response.json().catch(() => undefined));
  if (!list.success)
    throw new Error(`${server} did not answer as a Sotto server (status ${response.status}).`);
  return list.data.models.map(({ name, task, hash }) => ({ name, task, hash }));
}

async function listModels({ server, token, models, json }: ServerChoice & { json?: boolean }): Promise<void> {
  const { readBundles } = await import('@sotto/dpn-core/store');
  const { bundles, damaged } = await readBundles(models);
  for (const { folder, reason } of damaged) reportError(new Error(reason), folder);
  const own = bundles.map(({ hash, manifest }) => ({ name: manifest.name, task: manifest.task.kind, hash }));
  const rows: Row[] = server
    ? (await serverModels(server, token)).map((row) => ({
        ...row,
        local: own.some(({ hash }) => hash === row.hash),
      }))
    : own;
  if (json) return print(`${JSON.stringify({ models: rows })}\n`);
  if (rows.length === 0) throw new Error(`There is no model in ${server ?? models}.`);
  const width = (column: 'name' | 'task'): number => Math.max(...rows.map((row) => row[column].length));
  for (const { name, task, hash, local } of rows) {
    const note = local === undefined ? '' : local ? '  same as here' : '  not on this machine';
    print(`${name.padEnd(width('name'))}  ${task.padEnd(width('task'))}  ${hash}${note}\n`);
  }
}

export function modelsCommand(): Command {
  const command = new Command('models').description('list the models with their hashes');
  return addServerOptions(command, "list this server's models in place of this machine's")
    .option('--json', 'print one line of JSON')
    .action(listModels);
}
