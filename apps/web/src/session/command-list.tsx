import type { JSX } from 'react';
import { useStore } from '../store.ts';
import type { Connection } from './connection.ts';

/** What may be said to a model of voice commands, which would otherwise seem deaf. */
export function CommandList({ connection }: { connection: Connection }): JSX.Element | null {
  const info = useStore(connection, (state) => state.info);
  if (!info?.commands) return null;
  return (
    <p className="commands muted">
      This model hears only commands, said one at a time with a pause:{' '}
      <strong>{info.commands.join(', ')}</strong>
      {info.returns === 'phones' && ', and any phrase that you list under Your words'}.
    </p>
  );
}
