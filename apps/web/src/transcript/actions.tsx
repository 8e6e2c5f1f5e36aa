import { formatTranscript } from '@sotto/client';
import { Check, Copy, Download } from 'lucide-react';
import { type JSX, type ReactNode, useState } from 'react';
import { PROBLEMS } from '../session/problems.ts';
import { useStore } from '../store.ts';
import { Notice } from '../widgets/notice.tsx';
import { type Draft, isDoubtful, isGap } from './draft.ts';

const FORMATS = ['txt', 'srt', 'vtt', 'json'] as const;

function save(draft: Draft, name: string, format: (typeof FORMATS)[number]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatTranscript(draft.transcript, format)]));
  link.download = `${name}.${format}`;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
  draft.markSaved();
}

/** What can be done with a transcript. `name` is that of the saved file, less its extension. */
export function Actions({
  draft,
  name,
  children,
}: {
  draft: Draft;
  name: string;
  children: ReactNode;
}): JSX.Element {
  const empty = useStore(draft, ({ lines }) => lines.every((line) => line.tokens.length === 0));
  const hasDoubts = useStore(draft, ({ lines }) => lines.some((line) => line.tokens.some(isDoubtful)));
  const hasTentative = useStore(draft, ({ tentative }) => tentative !== '');
  const hasGaps = useStore(draft, ({ lines }) => lines.some((line) => line.tokens.some(isGap)));
  const [copy, setCopy] = useState<'done' | 'refused'>();

  const copyText = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(draft.text.trim());
      setCopy('done');
      setTimeout(setCopy, 2000, undefined);
    } catch {
      setCopy('refused');
    }
  };

  return (
    <>
      {hasGaps && <Notice problem={PROBLEMS.gaps} />}
      {copy === 'refused' && (
        <Notice problem={PROBLEMS.noClipboard} action="Dismiss" onAction={() => setCopy(undefined)} />
      )}
      <div className="actions">
        <p className="legend muted" hidden={!hasDoubts && !hasTentative}>
          {hasDoubts && <span className="doubtful">doubtful</span>}
          {hasTentative && <span className="tentative">may still change</span>}
        </p>
        <div className="button-row">
          {children}
          <button type="button" className="quiet" disabled={empty} onClick={copyText}>
            {copy === 'done' ? <Check /> : <Copy />}
            <span aria-live="polite">{copy === 'done' ? 'Copied' : 'Copy'}</span>
          </button>
        </div>
        <fieldset className="formats" aria-label="Save" disabled={empty}>
          <Download />
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              className="quiet"
              aria-label={`Save as ${format.toUpperCase()}`}
              onClick={() => save(draft, name, format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
        </fieldset>
      </div>
    </>
  );
}
