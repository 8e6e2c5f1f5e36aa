// Makes dist/ when this folder is packed, or installed from git. That may happen with no workspace installed,
// so this hands over to pnpm.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_user_agent: agent = '', npm_command: command, _PACOTE_NO_PREPARE_: nested } = process.env;

function build() {
  // The settings of the npm that called us, such as --global, are not meant for this build.
  const inherited = /^npm_config_(global|prefix|location|omit|dry_run|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // npm has filled a fresh clone's node_modules in its own way.
  if (!existsSync('node_modules/.pnpm')) rmSync('node_modules', { recursive: true, force: true });
  for (const step of ['install', 'run build:package']) {
    execSync(`npx --yes pnpm@12 ${step}`, { env, stdio: ['ignore', 2, 2] });
  }
}

/**
 * For `npm install --global GIT_URL`, npm runs a second install in its temporary clone, which inherits --global
 * and links the clone into the package's place. The package would be unpacked through that link, and lost.
 * So would its dependencies, but that npm unpacks them later if package.json has any `bundleDependencies`.
 */
function removeLinkToClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix = '' } = process.env;
  if (global !== 'true' || !/[\\/]git-clone[^\\/]*$/.test(process.cwd())) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/sotto');
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

// Not after `pnpm install` in a checkout, nor after the install that npm makes in a clone before it packs it.
if ((agent.startsWith('npm/') || command === 'pack') && !nested) {
  removeLinkToClone();
  build();
}
