// Captions, with progress, Ctrl-C to cancel, and errors told apart by their code.
//   node examples/2-captions.ts SERVER MODEL_HASH FILE > captions.srt
import { openAsBlob } from 'node:fs';
import { formatTranscript, openAudio, Sotto, SottoError } from '@sotto/client';

const [server, model, file] = process.argv.slice(2);
const cancel = new AbortController();
process.once('SIGINT', () => cancel.abort());

try {
  const audio = await openAudio(await openAsBlob(file));
  using sotto = new Sotto({ server, model });
  const transcript = await sotto.transcribe(audio, {
    signal: cancel.signal,
    onUpdate: ({ seconds }) => console.error(`${seconds.toFixed(1)} s of ${audio.seconds.toFixed(1)} s`),
  });
  process.stdout.write(formatTranscript(transcript, 'srt'));
} catch (error) {
  if (!(error instanceof SottoError)) throw error;
  console.error(error.code === 'aborted' ? 'Cancelled.' : `${error.code}: ${error.message}`);
  process.exitCode = 1;
}
