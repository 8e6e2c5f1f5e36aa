import { LockKeyhole } from 'lucide-react';
import type { JSX } from 'react';
import type { Dictation } from '../dictation/dictation.ts';
import { useStore } from '../store.ts';
import { formatBytes, formatRoughly } from '../units.ts';
import { Notice } from '../widgets/notice.tsx';
import type { Connection, ConnectionState } from './connection.ts';
import { PROBLEMS } from './problems.ts';

function describe({ problem, server, keys, ready }: ConnectionState, downloading: boolean): string {
  if (problem) return 'Stopped';
  if (server !== 'up') return 'Waiting for the server';
  if (downloading) return 'Getting the model';
  if (keys?.stage === 'sending') return `Sending public keys, ${formatBytes(keys.bytes)}`;
  if (keys?.stage === 'making') return 'Making keys';
  return ready ? 'Ready' : 'Getting ready';
}

export function ConnectionStatus({ connection }: { connection: Connection }): JSX.Element {
  const state = useStore(connection);
  const downloads = Object.values(state.downloads);
  const loaded = downloads.reduce((sum, file) => sum + file.loadedBytes, 0);
  const total = downloads.reduce((sum, file) => sum + file.totalBytes, 0);
  const downloading = loaded < total && !state.problem;
  const text = describe(state, downloading);
  return (
    <div className="connection" data-keys={state.keys?.stage}>
      {text === 'Ready' && <LockKeyhole />}
      <span role="status">{text}</span>
      {downloading && (
        <>
          <progress aria-label="Model download" value={loaded} max={total} />
          <span>
            {formatBytes(loaded)} of {formatBytes(total)}
          </span>
        </>
      )}
    </div>
  );
}

export function ConnectionNotices(props: {
  connection: Connection;
  dictation: Dictation;
}): JSX.Element | null {
  const { problem, server, restarted } = useStore(props.connection);
  const keptSeconds = useStore(props.dictation, (state) => state.keptSeconds);
  if (problem) {
    return (
      <Notice problem={problem} action="Try again" onAction={() => props.dictation.retry()}>
        {keptSeconds > 0 && ` Your recording (${formatRoughly(keptSeconds)}) is kept, and is finished then.`}
      </Notice>
    );
  }
  if (server !== 'up') return <Notice problem={PROBLEMS[server]} />;
  if (!restarted) return null;
  return (
    <Notice
      problem={PROBLEMS.restarted}
      action="Dismiss"
      onAction={() => props.connection.dismissRestart()}
    />
  );
}
