import { Eraser, Mic, Pause, Play, Square } from 'lucide-react';
import type { JSX } from 'react';
import { PROBLEMS } from '../session/problems.ts';
import { useStore } from '../store.ts';
import { Actions } from '../transcript/actions.tsx';
import { Editor } from '../transcript/editor.tsx';
import { formatClock } from '../units.ts';
import { ConfirmButton } from '../widgets/confirm-button.tsx';
import { Notice } from '../widgets/notice.tsx';
import type { Dictation } from './dictation.ts';
import { LevelMeter, MicrophoneChooser } from './microphone-view.tsx';

const ACTIVITY = { idle: '', opening: 'Opening the microphone', recording: 'Recording', paused: 'Paused' };

export function DictationPanel({
  dictation,
  onSample,
}: {
  dictation: Dictation;
  onSample: () => void;
}): JSX.Element {
  const { draft, microphone } = dictation;
  const { phase, seconds, pending, slow } = useStore(dictation);
  const problem = useStore(microphone, (state) => state.problem);
  const blank = useStore(draft, () => draft.text === '');
  const heardAudio = useStore(draft, (state) => state.seconds > 0);
  const idle = phase === 'idle';
  const paused = phase === 'paused';
  const finishing = idle && pending > 0;

  let placeholder = 'Press Record and speak. Your words appear here, and you can edit them.';
  if (!idle || finishing) placeholder = 'Listening for your first words…';
  else if (heardAudio) placeholder = 'No words to show. Press Record, and speak close to the microphone.';

  return (
    <>
      <div className="toolbar">
        <button
          type="button"
          className={idle ? 'primary record' : 'primary record stop'}
          onClick={() => (idle ? dictation.record() : dictation.stop())}
        >
          {idle ? <Mic /> : <Square fill="currentColor" />}
          {idle ? 'Record' : 'Stop'}
        </button>
        {!idle && (
          <button
            type="button"
            className="pause"
            onClick={() => (paused ? dictation.record() : dictation.stop('paused'))}
          >
            {paused ? <Play /> : <Pause />}
            {paused ? 'Resume' : 'Pause'}
          </button>
        )}
        {idle && !finishing && (
          <button type="button" onClick={onSample}>
            Try a sample
          </button>
        )}
        {finishing && (
          <ConfirmButton
            question="Discard the audio that has no words yet?"
            detail="The text so far stays."
            action="Discard"
            onConfirm={() => dictation.discard()}
          >
            Cancel
          </ConfirmButton>
        )}
        <div className="activity">
          {!idle && <LevelMeter microphone={microphone} />}
          {!idle && <span role="timer">{formatClock(seconds)}</span>}
          <span role="status" className="muted">
            {finishing ? 'Finishing…' : ACTIVITY[phase]}
          </span>
        </div>
        <MicrophoneChooser microphone={microphone} disabled={!idle && !paused} />
      </div>
      {problem && (
        <Notice
          problem={problem}
          action={problem === PROBLEMS.suspended ? 'Continue' : undefined}
          onAction={() => microphone.wake()}
        />
      )}
      {slow && <Notice problem={PROBLEMS.slow} />}
      <Editor draft={draft} editable placeholder={placeholder} />
      <Actions draft={draft} name="dictation">
        <ConfirmButton
          className="quiet"
          disabled={blank || !idle || finishing}
          when={() => draft.unsaved}
          question="Clear the text?"
          detail="It has not been saved, and cannot be brought back."
          action="Clear"
          onConfirm={() => draft.clear()}
        >
          <Eraser />
          Clear
        </ConfirmButton>
      </Actions>
    </>
  );
}
