// One call for a file.
//   node examples/1-transcribe.ts SERVER MODEL_HASH FILE
import { openAsBlob } from 'node:fs';
import { Sotto } from '@sotto/client';

const [server, model, file] = process.argv.slice(2);

using sotto = new Sotto({ server, model });
const { text } = await sotto.transcribe(await openAsBlob(file));
console.log(text);
