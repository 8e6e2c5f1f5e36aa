// Makes docs/screenshot.png again, with the sample in the microphone.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fakeMicrophone } from '../../e2e/rig/sample.ts';
import { Server } from '../../e2e/rig/server.ts';
import { Visit } from './visit.ts';

await using server = new Server();
await server.start();
const microphone = await fakeMicrophone();
await using visit = await Visit.begin(`http://127.0.0.1:${server.port}/`, microphone.args);
const { page, words } = visit.sotto;
await page.setViewportSize({ width: 1100, height: 986 });
await visit.reached('readyMs');
await visit.sotto.button('Record').click();
await words.nth(20).waitFor({ state: 'attached' });
await page.screenshot({ path: join(import.meta.dirname, '../../docs/screenshot.png') });
await rm(microphone.folder, { recursive: true });
