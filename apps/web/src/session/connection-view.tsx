import { LockKeyhole } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from '../store.ts';
import { formatBytes, formatRoughly } from '../units.ts';
import { Notice } from '../widgets/notice.tsx';
import type { ConnectionState } from './connection.ts';
import { PROBLEMS } from './problems.ts';
import { type Session, useWorking } from './session.ts';

function describe({ problem, server, keys, ready }: ConnectionState, downloading: boolean): string {
  if (problem) return 'Stopped';
  if (server !== 'up') return 'Waiting for the server';
  if (downloading) return 'Getting the model';
  if (keys?.stage === 'sending') return `Sending public keys, ${formatBytes(keys.bytes)}`;
  if (keys?.stage === 'making') return 'Making keys';
  return ready ? 'Ready' : 'Getting ready';
}

export function ConnectionStatus({ session }: { session: Session }): JSX.Element {
  const state = { ...useStore(session.connection), server: useServerState(session) };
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

export function ConnectionNotices({ session }: { session: Session }): JSX.Element | null {
  const { connection, dictation } = session;
  const { problem, restarted } = useStore(connection);
  const keptSeconds = useStore(dictation, (state) => state.keptSeconds);
  const server = useServerState(session);
  if (problem || keptSeconds > 0) {
    return (
      <Notice problem={problem ?? PROBLEMS.unfinished} action="Try again" onAction={() => dictation.retry()}>
        {keptSeconds > 0 && ` Your recording (${formatRoughly(keptSeconds)}) is kept, and is finished then.`}
      </Notice>
    );
  }
  if (server !== 'up') return <Notice problem={PROBLEMS[server]} />;
  if (!restarted) return null;
  return (
    <Notice problem={PROBLEMS.restarted} action="Dismiss" onAction={() => connection.dismissRestart()} />
  );
}

/** Once nothing waits for the server, the last news of it is stale. */
function useServerState(session: Session): ConnectionState['server'] {
  const { ready, server } = useStore(session.connection);
  return useWorking(session) || !ready ? server : 'up';
}
