import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const root = import.meta.dirname;

/** Writes `.br` and `.gz` beside each asset, for a host to send as they are. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }) {
    for (const file of globSync('assets/*.{js,mjs,css,wasm}', { cwd: dir })) {
      const path = join(dir, file);
      const bytes = readFileSync(path);
      // Quality 11 is some thirty times slower, and `pnpm start` waits for it.
      writeFileSync(
        `${path}.br`,
        brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      );
      writeFileSync(`${path}.gz`, gzipSync(bytes));
    }
  },
};

export default defineConfig({
  root,
  base: './',
  plugins: [react(), precompress],
  worker: { format: 'es' },
  build: {
    // The content security policy refuses scripts in `data:` URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: globSync('*.html', { cwd: root }).map((page) => join(root, page)) },
  },
});
