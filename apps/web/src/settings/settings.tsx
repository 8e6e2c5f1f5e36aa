import { type JSX, useState } from 'react';
import { PROBLEMS } from '../session/problems.ts';
import { type Session, useWorking } from '../session/session.ts';
import { useStore } from '../store.ts';
import { formatBytes } from '../units.ts';
import { ConfirmButton } from '../widgets/confirm-button.tsx';
import { Notice } from '../widgets/notice.tsx';
import { WordList } from './word-list.tsx';

export function Settings({ session }: { session: Session }): JSX.Element {
  const { device, connection } = session;
  const { remembered, blocked, wordList } = useStore(device);
  const keys = useStore(connection, (state) => state.keys);
  const [forgotten, setForgotten] = useState(false);

  return (
    <section aria-labelledby="settings">
      <div className="section-title">
        <h2 id="settings">Kept on this device</h2>
      </div>
      {blocked && <Notice problem={PROBLEMS.noStorage} />}
      <div className="settings">
        <WordList device={device} />
        <div className="card setting">
          <h3>Keys and model</h3>
          <p className="muted">
            Each visit makes fresh keys, so that they cannot link one visit to another. Remembering them saves
            an upload{keys?.bytes ? ` of ${formatBytes(keys.bytes).replace(' ', '\u00a0')}` : ''}, but the
            server can then recognise you, and whoever takes them from this device can read every visit that
            used them.
          </p>
          <label className="switch">
            <input
              type="checkbox"
              checked={remembered}
              disabled={!remembered && (blocked || !keys || keys.stage === 'making')}
              onChange={({ target }) => {
                setForgotten(false);
                connection.remember(target.checked).catch((error) => connection.report(error));
              }}
            />
            Remember on this device
          </label>
          <ModelChooser session={session} />
          <div className="setting-foot">
            <ConfirmButton
              when={() => wordList.trim() !== ''}
              question="Forget everything?"
              detail="Your word list is erased too, with the keys and the downloaded model."
              action="Forget"
              onConfirm={() => device.forget().then(() => setForgotten(true))}
            >
              Forget
            </ConfirmButton>
            <p className="muted" role="status">
              {forgotten && !wordList
                ? 'Erased. Your next visit makes fresh keys.'
                : 'Erases the keys, your words and the downloaded model.'}
            </p>
          </div>
        </div>
      </div>
    </section>
  );
}

function ModelChooser({ session }: { session: Session }): JSX.Element | null {
  const { connection } = session;
  const { models, model } = useStore(connection);
  const working = useWorking(session);
  if (models.length < 2) return null;
  return (
    <label className="switch">
      Model
      <select value={model} disabled={working} onChange={({ target }) => connection.choose(target.value)}>
        {models.map(({ name, hash }) => (
          <option key={hash} value={hash}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
