// Words as they are spoken.
//   arecord -f S16_LE -r 16000 | node examples/3-live.ts SERVER MODEL_HASH
import { openAudioStream, Sotto, transcriptText } from '@sotto/client';

const [server, model] = process.argv.slice(2);

using sotto = new Sotto({ server, model, verbatim: true });
for await (const { settled, gaps, seconds } of sotto.stream(await openAudioStream(process.stdin))) {
  const text = transcriptText(settled, gaps);
  if (text) console.log(`${seconds.toFixed(1)} s: ${text}`);
}
