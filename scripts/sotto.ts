// `pnpm sotto`: builds what is missing or out of date, then runs the command where the user typed it.
import './compile-cache.ts';
import { buildPage } from './build-page.ts';

const folder = process.env.INIT_CWD ?? process.cwd();
await import('./build-wasm.ts');
if (process.argv[2] === 'serve' && !process.argv.includes('--help')) buildPage();
process.chdir(folder);
await import('../apps/cli/src/main.ts');
