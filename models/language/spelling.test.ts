import { expect, it } from 'vitest';
import { modelWords } from './spelling.ts';

it('spells British words the American way', () => {
  expect(modelWords('To-day my neighbours organised a marvellous defence of the theatre.').join(' ')).toBe(
    'today my neighbors organized a marvelous defense of the theater',
  );
});

it('leaves words that only look British', () => {
  const words = 'four hours mourning devoured glamour surprised exercise analyses timbre compelled spelling';
  expect(modelWords(words).join(' ')).toBe(words);
});
