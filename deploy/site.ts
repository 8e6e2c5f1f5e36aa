// Writes the page as static files that call a server elsewhere.
import { hash } from 'node:crypto';
import { cpSync, existsSync, globSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { pageHeaders, pageModels } from '../apps/backend/src/index.ts';
import { modelsOption } from '../apps/cli/src/options.ts';
import { SHIPPED_PAGE } from '../apps/cli/src/shipped.ts';
import { parseServer } from '../packages/client/src/http/server-link.ts';
import { readBundles } from '../packages/dpn-core/src/store.ts';

interface SiteOptions {
  server: string;
  models: string;
  token?: string;
}

async function writeSite(out: string, { server, models, token }: SiteOptions): Promise<void> {
  const base = parseServer(server);
  const { bundles, damaged } = await readBundles(models);
  if (damaged.length > 0)
    throw new Error(`The model in ${damaged[0].folder} is damaged: ${damaged[0].reason}`);
  if (bundles.length === 0) throw new Error(`There is no model in ${models}.`);
  if (!existsSync(SHIPPED_PAGE)) throw new Error('The page is not built. Run `pnpm build`.');
  if (existsSync(out) && readdirSync(out).length > 0) throw new Error(`${out} is not empty.`);

  // The compressed copies are left out: their bytes depend on the compressor, and a static host makes its own.
  cpSync(SHIPPED_PAGE, out, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const files = globSync('**', { cwd: out }).filter((file) => statSync(join(out, file)).isFile());
  const sums = files
    .sort()
    .map((file) => `${hash('sha256', readFileSync(join(out, file)))}  ${file}\n`)
    .join('');
  const headers = Object.entries(pageHeaders(base))
    .map(([name, value]) => `  ${name}: ${value}\n`)
    .join('');
  writeFileSync(join(out, 'SHA256SUMS'), sums);
  writeFileSync(join(out, '_headers'), `/*\n${headers}`);
  writeFileSync(
    join(out, 'sotto.json'),
    `${JSON.stringify({ server: base, models: pageModels(bundles), token })}\n`,
  );
  console.log(
    `SHA256SUMS has the hash ${hash('sha256', sums)}\nSend these headers with every file:\n${headers}`,
  );
}

const command = new Command('node deploy/site.ts')
  .description('Writes the page as static files that call a server elsewhere.')
  .argument('<folder>', 'where to write them')
  .requiredOption('--server <url>', "the server's address; it must list the page's origin in --origins")
  .addOption(modelsOption())
  .option('--token <token>', 'a token to publish with the page')
  .action(writeSite);
await command.parseAsync().catch((error) => command.error(error.message));
