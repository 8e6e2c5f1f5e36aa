import { AudioLines, Mic } from 'lucide-react';
import { type JSX, type ReactNode, useState } from 'react';
import { DictationPanel } from './dictation/dictation-panel.tsx';
import { DropTarget } from './files/drop-target.tsx';
import { FilesPanel } from './files/files-panel.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { CommandList } from './session/command-list.tsx';
import { ConnectionNotices, ConnectionStatus } from './session/connection-view.tsx';
import type { Session } from './session/session.ts';
import { Settings } from './settings/settings.tsx';
import { useStore } from './store.ts';
import { Tabs } from './widgets/tabs.tsx';

export function Frame({ children }: { children: ReactNode }): JSX.Element {
  return (
    <div className="page">
      <header className="masthead">
        <span className="wordmark">
          <img src="./icon.svg" alt="" width={26} height={26} />
          Sotto
        </span>
        <a href="./triangle.html">The triangle</a>
      </header>
      <main>
        <div className="intro">
          <h1>
            Speech to text. <span>The server never hears you.</span>
          </h1>
          <p className="muted">
            Speak English. Your voice is encrypted on this device, and only this device can read the answer.
          </p>
        </div>
        {children}
      </main>
    </div>
  );
}

export function App({ session }: { session: Session }): JSX.Element {
  const { connection, dictation, queue } = session;
  const [tab, setTab] = useState<'dictate' | 'files'>('dictate');
  const recording = useStore(dictation, (state) => state.phase === 'recording');

  const model = useStore(connection, (state) => state.model);

  const add = (files: File[]): void => {
    queue.add(files);
    setTab('files');
  };
  const trySample = (): void => {
    queue.addSample();
    setTab('files');
  };

  return (
    <>
      <div className="card workspace">
        <Tabs
          label="Source of speech"
          selected={tab}
          onSelect={setTab}
          aside={<ConnectionStatus session={session} />}
          notices={
            <>
              <ConnectionNotices session={session} />
              <CommandList connection={connection} />
            </>
          }
          tabs={[
            {
              id: 'dictate',
              name: 'Dictate',
              icon: <Mic className={recording ? 'on-air' : undefined} />,
              panel: <DictationPanel dictation={dictation} onSample={trySample} />,
            },
            {
              id: 'files',
              name: 'Files',
              icon: <AudioLines />,
              panel: <FilesPanel queue={queue} connection={connection} onSample={trySample} />,
            },
          ]}
        />
      </div>
      <Inspector key={model} connection={connection} />
      <Settings session={session} />
      <DropTarget onFiles={add} />
    </>
  );
}
