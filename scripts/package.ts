// Builds dist/, which is what the command's npm package holds, and packages/client/dist/, which is the SDK's package.
// Each source file becomes one JavaScript file in the same place, so workers and assets are found as they are
// in the checkout, by Node and by a user's bundler alike.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';

interface Package {
  name: string;
  version: string;
  description: string;
  license: string;
  exports?: Record<string, string>;
  imports?: object;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

const SDK = 'packages/client/dist';
const FIELDS = ['dependencies', 'optionalDependencies'] as const;
const TESTS = ['**/*.{test,fixture}.ts', '**/fixtures/**', '**/testing/**'];

const readPackage = (folder: string): Package =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const toJs = (text: string): string => text.replace(/(?<=(['"])\.\.?\/[^'"\n]*)\.ts(?=\1)/g, '.js');

function writeJson(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${toJs(JSON.stringify(value, null, 2))}\n`);
}

process.chdir(join(import.meta.dirname, '..'));
const folders = new Map(
  globSync('{apps,packages}/*/package.json').map((file) => {
    const folder = dirname(file).replaceAll('\\', '/');
    return [readPackage(folder).name, folder];
  }),
);

/** The folders of a workspace package and of all those that it needs. */
function closure(name: string, found = new Set<string>()): Set<string> {
  const folder = folders.get(name);
  if (!folder || found.has(folder)) return found;
  found.add(folder);
  for (const dependency of Object.keys(readPackage(folder).dependencies ?? {})) closure(dependency, found);
  return found;
}

function thirdParty(members: Set<string>, field: (typeof FIELDS)[number]): Record<string, string> {
  const all = [...members].flatMap((folder) => Object.entries(readPackage(folder)[field] ?? {}));
  return Object.fromEntries(all.filter(([name]) => !folders.has(name)).sort());
}

/** Points `@sotto/NAME` at the file beside it, since the workspace's packages are not published. */
function link(file: string, text: string): string {
  return text.replace(
    /(?<=(?:from |import\(|import )['"])(@sotto\/[\w-]+)([^'"]*)/g,
    (specifier, name, rest) => {
      const folder = folders.get(name) ?? '';
      const target = readPackage(folder).exports?.[`.${rest}`];
      if (!target) throw new Error(`${file} imports ${specifier}, which is not exported.`);
      return `./${posix.relative(posix.dirname(file), posix.join('dist', folder, target))}`;
    },
  );
}

function compile(members: Set<string>): void {
  const sources = [...members].map((folder) => `../${folder}/{src,generated}/**/*.ts`);
  writeFileSync(
    'dist/tsconfig.json',
    JSON.stringify({
      extends: '../tsconfig.json',
      compilerOptions: {
        noEmit: false,
        noCheck: true,
        declaration: true,
        rewriteRelativeImportExtensions: true,
        rootDir: '..',
        outDir: '.',
      },
      include: [],
      files: globSync(sources, { cwd: 'dist' }).filter(
        (file) => !TESTS.some((tests) => posix.matchesGlob(file.slice(3), tests)),
      ),
    }),
  );
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'dist'], {
    stdio: ['ignore', 2, 2],
  });
  rmSync('dist/tsconfig.json');
  for (const path of globSync('dist/**/*.{js,d.ts}')) {
    const file = path.replaceAll('\\', '/');
    writeFileSync(file, toJs(link(file, readFileSync(file, 'utf8'))));
  }
  for (const folder of members) {
    const { version, imports } = readPackage(folder);
    writeJson(join('dist', folder, 'package.json'), { version, type: 'module', imports });
  }
}

/** npm reads a git dependency's needs from the root package.json before anything is built. */
function checkRootDependencies(members: Set<string>): void {
  const root = readPackage('.');
  for (const field of FIELDS) {
    const missing = Object.entries(thirdParty(members, field)).filter(
      ([name, range]) => root[field]?.[name] !== range,
    );
    if (missing.length === 0) continue;
    throw new Error(
      `Add to "${field}" in the root package.json: ${JSON.stringify(Object.fromEntries(missing))}`,
    );
  }
}

function packageCommand(): void {
  const members = closure('@sotto/cli');
  checkRootDependencies(members);
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  compile(members);
  cpSync('apps/web/dist', 'dist/apps/web/dist', { recursive: true });
  for (const manifest of globSync('models/bundles/*/bundle.json')) {
    const listed = Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).files);
    for (const name of ['bundle.json', 'MODEL_CARD.md', ...listed]) {
      const file = join(dirname(manifest), name);
      if (existsSync(file)) cpSync(file, join('dist', file));
    }
  }
}

function packageSdk(): void {
  const members = closure('@sotto/client');
  const { name, version, description, license, exports = {} } = readPackage('packages/client');
  rmSync(SDK, { recursive: true, force: true });
  for (const folder of members) cpSync(join('dist', folder), join(SDK, folder), { recursive: true });
  cpSync('LICENSE', join(SDK, 'LICENSE'));
  cpSync('docs/sdk.md', join(SDK, 'README.md'));
  writeJson(join(SDK, 'package.json'), {
    name,
    version,
    description,
    license,
    type: 'module',
    exports: Object.fromEntries(
      Object.entries(exports).map(([key, file]) => [key, `./${posix.join('packages/client', file)}`]),
    ),
    ...Object.fromEntries(FIELDS.map((field) => [field, thirdParty(members, field)])),
  });
}

packageCommand();
packageSdk();
