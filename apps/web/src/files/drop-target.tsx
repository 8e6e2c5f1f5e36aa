import { type JSX, useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere, since the browser would otherwise leave the page to open them. */
export function DropTarget({ onFiles }: { onFiles: (files: File[]) => void }): JSX.Element {
  const [depth, setDepth] = useState(0);

  const handle = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The pointer enters a child before it leaves the parent, so the events are counted.
    if (event.type === 'dragenter') setDepth((count) => count + 1);
    if (event.type === 'dragleave') setDepth((count) => Math.max(0, count - 1));
    if (event.type === 'drop') {
      setDepth(0);
      onFiles([...event.dataTransfer.files]);
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div className="drop-target" hidden={depth === 0}>
      Drop audio or video files
    </div>
  );
}
