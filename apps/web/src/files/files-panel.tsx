import { Pencil, Plus } from 'lucide-react';
import { type JSX, useEffect, useRef, useState } from 'react';
import type { Connection } from '../session/connection.ts';
import { PROBLEMS } from '../session/problems.ts';
import { useStore } from '../store.ts';
import { Actions } from '../transcript/actions.tsx';
import { Editor } from '../transcript/editor.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { Notice } from '../widgets/notice.tsx';
import type { Job } from './job.ts';
import { JobRow } from './job-row.tsx';
import type { Queue } from './queue.ts';

interface FilesPanelProps {
  queue: Queue;
  connection: Connection;
  onSample: () => void;
}

export function FilesPanel({ queue, connection, onSample }: FilesPanelProps): JSX.Element {
  const { jobs, shown } = useStore(queue);
  const info = useStore(connection, (state) => state.info);
  const offered = jobs.filter((job) => job.state.phase === 'offered');
  const empty = jobs.length === 0;
  return (
    <>
      <div className={empty ? 'drop-hint' : 'toolbar'}>
        {empty && <h2>Drop audio or video files here</h2>}
        {empty && <p className="muted">You see the size of the encrypted upload before anything is sent.</p>}
        <div className="button-row">
          <FileButton
            className={empty ? 'primary' : undefined}
            multiple
            onFiles={(files) => queue.add(files)}
          >
            <Plus />
            Choose files
          </FileButton>
          {empty && (
            <button type="button" onClick={onSample}>
              Try a sample
            </button>
          )}
          {offered.length > 1 && (
            <button
              type="button"
              className="primary"
              disabled={!info}
              onClick={() => {
                for (const job of offered) queue.start(job);
              }}
            >
              Transcribe all
            </button>
          )}
        </div>
      </div>
      <ul className="jobs" aria-label="Files" hidden={empty}>
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} queue={queue} info={info} shown={job === shown} />
        ))}
      </ul>
      {shown && <JobTranscript key={shown.id} job={shown} />}
    </>
  );
}

const PLACEHOLDERS: Partial<Record<Job['state']['phase'], string>> = {
  offered: 'Press Transcribe, and the words appear here.',
  waiting: 'The words appear here when this file’s turn comes.',
  running: 'Waiting for the first words…',
  done: 'No words were found in this file.',
};

function JobTranscript({ job }: { job: Job }): JSX.Element | null {
  const { file, phase } = useStore(job);
  const player = useRef<HTMLAudioElement>(null);
  const [position, setPosition] = useState<number>();
  const [playing, setPlaying] = useState(false);
  const [playable, setPlayable] = useState(true);
  const [editing, setEditing] = useState(false);

  useEffect(() => {
    const audio = player.current;
    if (!file || !audio) return;
    const url = URL.createObjectURL(file);
    audio.src = url;
    return () => {
      audio.removeAttribute('src');
      audio.load();
      URL.revokeObjectURL(url);
    };
  }, [file]);

  // `timeupdate` comes four times a second, which would skip short words.
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setPosition(player.current?.currentTime), 50);
    return () => clearInterval(timer);
  }, [playing]);

  const seek = (seconds: number): void => {
    // Browsers round a seek down, which would light the word before.
    if (player.current) player.current.currentTime = seconds + 0.002;
  };

  if (!file) return null;
  return (
    <>
      {!playable && <Notice problem={PROBLEMS.unplayable} />}
      {/* biome-ignore lint/a11y/useMediaCaption: the transcript below is the caption. */}
      <audio
        ref={player}
        aria-label={`Play ${job.name}`}
        controls
        controlsList="nodownload noremoteplayback"
        hidden={!playable}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onSeeking={(event) => setPosition(event.currentTarget.currentTime)}
        onEnded={() => setPosition(undefined)}
        onError={() => setPlayable(false)}
      />
      <Editor
        draft={job.draft}
        editable={editing}
        placeholder={PLACEHOLDERS[phase] ?? ''}
        playing={position}
        onSeek={seek}
      />
      <Actions draft={job.draft} name={job.name.replace(/(?<=.)\.[^.]*$/, '')}>
        <button
          type="button"
          className="quiet"
          aria-pressed={editing}
          disabled={phase === 'offered'}
          onClick={() => setEditing(!editing)}
        >
          <Pencil />
          Edit
        </button>
      </Actions>
    </>
  );
}
