import { collectNowAndThen } from '@sotto/client/garbage';
import { type JSX, type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef } from 'react';
import { useStore } from '../store.ts';
import { PRIVATE_TEXT } from '../widgets/private-text.ts';
import type { Token } from './align.ts';
import type { Draft } from './draft.ts';
import { Paragraph } from './paragraph.tsx';

interface EditorProps {
  draft: Draft;
  editable: boolean;
  placeholder: string;
  /** The playback position, whose word is lit. */
  playing?: number;
  onSeek?: (seconds: number) => void;
}

/** The marked-up text. To be edited, it lies under a transparent text box that wraps in the same places. */
export function Editor({ draft, editable, placeholder, playing, onSeek }: EditorProps): JSX.Element {
  const { lines, tentative } = useStore(draft);
  const scroller = useRef<HTMLElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const atEnd = useRef(true);
  const empty = lines.length === 1 && !lines[0].text && !tentative;

  const hasBegun = (token?: Token): boolean =>
    playing !== undefined && token !== undefined && token.start <= playing;
  const litLine = lines.findLast((line) => hasBegun(line.tokens[0]));
  const lit = litLine?.tokens.findLast(hasBegun);

  useLayoutEffect(() => {
    if (!editable || !box.current) return;
    const { value } = box.current;
    const { text } = draft;
    // Appending in place leaves the user's caret and selection where they are.
    if (!text.startsWith(value)) box.current.value = text;
    else if (text !== value) box.current.setRangeText(text.slice(value.length), value.length, value.length);
  });

  useLayoutEffect(() => {
    const view = scroller.current;
    if (view && tentative && atEnd.current && !lit) view.scrollTop = view.scrollHeight;
  }, [tentative, lit]);

  useLayoutEffect(() => {
    const view = scroller.current;
    const word = lit && !editable && view?.querySelector<HTMLElement>('[aria-current]');
    if (!view || !word) return;
    const top = word.offsetTop - view.scrollTop;
    if (top < 0 || top + word.offsetHeight > view.clientHeight) view.scrollTop += top - view.clientHeight / 3;
  }, [lit, editable]);

  const seekByClick = ({ target }: MouseEvent): void => {
    const { start } = (target as HTMLElement).dataset;
    if (start) onSeek?.(Number(start));
  };
  const seekByKey = ({ key }: KeyboardEvent): void => {
    if (editable || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return;
    const { tokens } = draft;
    const token = tokens[(lit ? tokens.indexOf(lit) : -1) + (key === 'ArrowLeft' ? -1 : 1)];
    if (token) onSeek?.(token.start);
  };

  return (
    <section
      ref={scroller}
      className="editor"
      aria-label={editable ? undefined : 'Transcript'}
      aria-description={editable ? undefined : 'The left and right arrow keys move playback by a word.'}
      tabIndex={editable ? undefined : 0}
      onClick={seekByClick}
      onKeyDown={seekByKey}
      onScroll={({ currentTarget: view }) => {
        atEnd.current = view.scrollHeight - view.scrollTop - view.clientHeight < 40;
      }}
    >
      <div className="sheet" data-editable={editable}>
        <div className="marks" aria-hidden={editable}>
          {lines.map((line, i) => (
            <Paragraph
              // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place.
              key={i}
              line={line}
              lit={line === litLine ? lit : undefined}
              isLast={i === lines.length - 1}
              tentative={i === lines.length - 1 ? tentative : ''}
            />
          ))}
          {empty && !editable && <p className="placeholder">{placeholder}</p>}
        </div>
        {editable && (
          <textarea
            ref={box}
            aria-label="Transcript"
            placeholder={empty ? placeholder : undefined}
            onInput={(event) => {
              draft.edit(event.currentTarget.value);
              collectNowAndThen();
            }}
            {...PRIVATE_TEXT}
          />
        )}
      </div>
    </section>
  );
}
