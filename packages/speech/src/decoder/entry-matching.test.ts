import { expect, it } from 'vitest';
import { ListNode } from './entry-list.ts';
import { respell } from './entry-matching.ts';

// The first evidence is the constant, whose weight is positive.
const heard = (spelling, sureness, at) => ({
  id: 1000,
  spelling,
  startFrame: at,
  endFrame: at + 10,
  evidence: [sureness],
});

it('leaves out a word that is very likely wrong, unless the user listed it', () => {
  const list = new ListNode();
  list.children.set('zorblatt', Object.assign(new ListNode('zorblatt', list), { typed: 'Zorblatt' }));
  const speech = [heard('ask', 1, 0), heard('hum', -1, 10), heard('old', 0, 20), heard('zorblatt', -1, 30)];
  expect(respell(list, speech, Infinity).words.map(({ word }) => word)).toEqual(['ask', 'old', 'Zorblatt']);
});
