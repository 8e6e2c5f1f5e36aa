import { type JSX, memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Token } from './align.ts';
import { isDoubtful, isGap, type Line, TOKEN } from './draft.ts';

interface ParagraphProps {
  line: Line;
  lit?: Token;
  isLast: boolean;
  tentative: string;
}

function markedWords({ text, tokens }: Line, lit?: Token): ReactNode[] {
  const spaces = text.split(TOKEN);
  const words = tokens.flatMap((token, i): ReactNode[] => [
    spaces[i],
    <span
      // biome-ignore lint/suspicious/noArrayIndexKey: a word has no identity but its place.
      key={i}
      className={isGap(token) ? 'gap' : isDoubtful(token) ? 'doubtful' : undefined}
      aria-current={token === lit || undefined}
      data-start={token.start}
    >
      {token.text}
    </span>,
  ]);
  return [...words, spaces.at(-1)];
}

/** Far from view it is plain text, which wraps in the same places: two hours have 18,000 words to mark. */
export const Paragraph = memo(
  ({ line, lit, isLast, tentative }: ParagraphProps): JSX.Element => {
    const element = useRef<HTMLParagraphElement>(null);
    const [isNear, setNear] = useState(false);
    useEffect(() => {
      if (!element.current) return;
      const observer = new IntersectionObserver(
        (entries) => setNear(entries[entries.length - 1].isIntersecting),
        {
          root: element.current.closest('.editor'),
          rootMargin: '100% 0px',
        },
      );
      observer.observe(element.current);
      return () => observer.disconnect();
    }, []);
    return (
      <p ref={element}>
        {isNear || isLast || lit ? markedWords(line, lit) : line.text}
        {tentative && <span className="tentative">{line.text ? ` ${tentative}` : tentative}</span>}
      </p>
    );
  },
  // An edit makes every line anew.
  (a, b) =>
    a.lit === b.lit &&
    a.isLast === b.isLast &&
    a.tentative === b.tentative &&
    (a.line === b.line ||
      (a.line.text === b.line.text && a.line.tokens.every((token, i) => token === b.line.tokens[i]))),
);
