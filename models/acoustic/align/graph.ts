import { PHONES, spokenWords, triphoneIndex } from '@sotto/speech';
import { pronunciations } from '../../language/lexicon.ts';

/** One phone of one way to say a transcript. Nodes come after all that lead to them. */
export interface Node {
  triphone: number;
  /** The word is not in the lexicon, so its phones hold its place in time but are not learned from. */
  isGuess: boolean;
  next: number[];
}

export interface Graph {
  nodes: Node[];
  starts: number[];
  ends: number[];
}

const LETTER_SOUNDS = 'AA B K D EH F G HH IY JH K L M N OW P K R S T UW V W S IY Z'
  .split(' ')
  .map((name) => PHONES.indexOf(name));

function guess(word: string): number[] {
  const letters = word.replace(/(.)\1|(?<=.)h|(?<=..)e$/g, '$1').replace(/[^a-z]/g, '');
  return [...letters].map((letter) => LETTER_SOUNDS[letter.charCodeAt(0) - 97]);
}

/** Every pronunciation of the words in turn, with optional silence before, between and after them. */
export function transcriptGraph(transcript: string): Graph {
  const nodes: Node[] = [];
  const starts: number[] = [];
  const START = -1;
  const add = (triphone: number, isGuess: boolean, after: number[]): number => {
    for (const before of after) (before === START ? starts : nodes[before].next).push(nodes.length);
    return nodes.push({ triphone, isGuess, next: [] }) - 1;
  };
  let ends = [START, add(0, false, [START])];
  for (const word of spokenWords(transcript)) {
    const known = pronunciations(word);
    const lasts = (known.length > 0 ? known : [guess(word)]).flatMap((phones) =>
      phones.reduce((after, phone, at) => {
        const triphone = triphoneIndex(phones[at - 1] ?? 0, phone, phones[at + 1] ?? 0);
        return [add(triphone, known.length === 0, after)];
      }, ends),
    );
    ends = [...lasts, add(0, false, lasts)];
  }
  return { nodes, starts, ends: ends.filter((end) => end !== START) };
}
