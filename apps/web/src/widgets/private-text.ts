/** Spell checkers, predictive keyboards and writing aids send text to their makers. */
export const PRIVATE_TEXT = {
  spellCheck: false,
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  writingsuggestions: 'false',
  'data-gramm': 'false',
} as const;
