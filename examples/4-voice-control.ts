// Takes one of a few phrases, and rejects anything else.
//   arecord -f S16_LE -r 16000 | node examples/4-voice-control.ts SERVER MODEL_HASH
import { openAudioStream, Sotto } from '@sotto/client';

const PHRASES = ['turn on the light', 'turn off the light', 'open the window', 'close the window'];
const LISTEN_SECONDS = 4;

const [server, model] = process.argv.slice(2);
const { sampleRate, samples } = await openAudioStream(process.stdin);

// Always the full time. Stopping as soon as a phrase is heard would tell the server that it was said, and when.
async function* listen(): AsyncGenerator<Float32Array> {
  let left = LISTEN_SECONDS * sampleRate;
  for await (const piece of samples) {
    yield piece.subarray(0, left);
    left -= piece.length;
    if (left <= 0) return;
  }
}

using sotto = new Sotto({ server, model, verbatim: true });
const { words } = await sotto.transcribe({ sampleRate, samples: listen() }, { phrases: PHRASES });
process.stdin.destroy();

const command = words.length === 1 ? words[0].word : undefined;
console.log(command ? `Command: ${command}` : 'Not a command.');
