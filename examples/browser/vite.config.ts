import { defineConfig } from 'vite';

export default defineConfig({
  // The SDK's workers load code on demand, which takes module workers.
  worker: { format: 'es' },
  server: { proxy: { '/v1': process.env.SOTTO_SERVER ?? 'http://127.0.0.1:8080' } },
});
