import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Installs a folder's requirements.txt into a virtual environment beside it, and returns its interpreter. */
export function pythonFor(folder: string): string {
  const python = join(folder, '.venv/bin/python');
  try {
    if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', '.venv'], { cwd: folder });
    const install = '-m pip install -q --disable-pip-version-check --no-compile -r requirements.txt';
    execFileSync(python, install.split(' '), { cwd: folder });
  } catch (cause) {
    throw new Error('This peer needs Python 3.11 or newer, with venv, and access to PyPI.', { cause });
  }
  return python;
}
