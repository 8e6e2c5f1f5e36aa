import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';
import type { AudioCache } from '../../acoustic/data/audio.ts';
import { parseOptions as acousticOptions } from '../../acoustic/options.ts';
import { alignerFolder, label } from '../../acoustic/prepare.ts';
import type { Options } from '../options.ts';
import type { Aligned } from './clips.ts';

/** Shares its results with the dictation model's training, given the same manifests and starting network. */
export async function align(
  recordings: Recording[],
  audio: AudioCache,
  { work, aligner }: Options,
): Promise<Aligned[]> {
  const options = acousticOptions(['--from', aligner, '--steps', '0', '--work', work, '--out', work]);
  const utterances = recordings.map((recording) => ({ ...recording, weight: 1 }));
  audio.decode(recordings.map(({ path }) => path));
  const { labels } = await label(utterances, audio, alignerFolder(utterances, audio, options), options);
  return recordings.flatMap((recording, index) =>
    labels[index] ? { recording, labels: labels[index] } : [],
  );
}
