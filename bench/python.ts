import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The nearest .python-version: TenSEAL has no build for the project's own. */
function versionFor(folder: string): string {
  const file = join(folder, '.python-version');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : versionFor(dirname(folder));
}

/** Installs a folder's requirements.txt into a virtual environment beside it, and returns its interpreter. */
export function pythonFor(folder: string): string {
  const [python, version] = [join(folder, '.venv/bin/python'), versionFor(folder)];
  try {
    if (!existsSync(join(folder, `.venv/bin/python${version}`)))
      execFileSync(`python${version}`, ['-m', 'venv', '--clear', '.venv'], { cwd: folder });
    const install = '-m pip install -q --disable-pip-version-check --no-compile -r requirements.txt';
    execFileSync(python, install.split(' '), { cwd: folder });
  } catch (cause) {
    throw new Error(`This peer needs python${version}, with venv, and access to PyPI.`, { cause });
  }
  return python;
}
