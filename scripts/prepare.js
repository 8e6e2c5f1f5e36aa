// Makes dist/ when this folder is packed, or installed from git. That may happen on the user's own Node, with
// no workspace installed, so this is plain JavaScript and hands over to pnpm.
import { execSync } from 'node:child_process';

const { npm_config_user_agent: agent = '', npm_command: command, _PACOTE_NO_PREPARE_: nested } = process.env;

// Not after `pnpm install` in a checkout, nor after the install that npm makes in a clone before it packs it.
if ((agent.startsWith('npm/') || command === 'pack') && !nested) {
  // The settings of the npm that called us, such as --global, are not meant for this build.
  const inherited = /^npm_config_(global|prefix|location|omit|dry_run|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  execSync('npx --yes pnpm@12 run build:package', { env: { ...env, CI: 'true' }, stdio: ['ignore', 2, 2] });
}
