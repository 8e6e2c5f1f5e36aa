// The three models, as data: what each learns from, and what its client does.
import { FEATURE_KIND, WAVEFORM_KIND } from '@sotto/speech';
import type { CommandTask } from '../../packages/client/src/speech/task.ts';

/** A run of gradient descent, as `learn/descend_commands.py` takes it. */
export interface Stage {
  steps: number;
  rate: number;
  /** Of the words' loss, against the phones'. */
  word_weight: number;
}

export interface Split extends Pick<CommandTask, 'features' | 'returns' | 'search'> {
  name: string;
  width: number;
  /** Each starts from the one before. Models that begin alike share those runs. */
  stages: Stage[];
}

const HEARING: Stage = { steps: 7000, rate: 1, word_weight: 2 };

export const SPLITS: readonly Split[] = [
  {
    name: 'commands-fig7',
    features: FEATURE_KIND,
    returns: 'words',
    width: 128,
    stages: [{ steps: 4000, rate: 1, word_weight: 2 }],
  },
  {
    name: 'commands-fig8',
    features: WAVEFORM_KIND,
    returns: 'phones',
    width: 192,
    stages: [HEARING, { steps: 1200, rate: 0.2, word_weight: 0 }],
    // This network hears phones less well than dictation's, so a listed phrase needs more favour.
    search: { acousticScale: 0.47, silenceBonus: 1.1, phraseWordCost: 2 },
  },
  {
    name: 'commands-fig9',
    features: WAVEFORM_KIND,
    returns: 'words',
    width: 192,
    stages: [HEARING],
  },
];
