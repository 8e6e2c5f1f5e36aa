// What comes with the command. The installed package keeps the checkout's layout, under dist/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../../..');

export const SHIPPED_MODELS: string = join(root, 'models/bundles');
export const SHIPPED_PAGE: string = join(root, 'apps/web/dist');
export const DEFAULT_MODEL = 'dictation';

export function version(): string {
  return JSON.parse(readFileSync(join(root, 'apps/cli/package.json'), 'utf8')).version;
}
