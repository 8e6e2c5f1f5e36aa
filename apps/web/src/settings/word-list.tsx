import { decodeText, EncodingError } from '@sotto/client/text-file';
import { formatWordList, parseWordList } from '@sotto/speech';
import { type JSX, useState } from 'react';
import type { Device } from '../session/device.ts';
import { useStore } from '../store.ts';
import { FileButton } from '../widgets/file-button.tsx';
import { Notice } from '../widgets/notice.tsx';
import { PRIVATE_TEXT } from '../widgets/private-text.ts';

/** UTF-8 takes up to four bytes for each of the million characters that a list may have. */
const LARGEST_FILE_BYTES = 4_000_000;
/** What Excel's plain "CSV" is in the Americas and Western Europe. */
const WESTERN = 'windows-1252';

export function WordList({ device }: { device: Device }): JSX.Element {
  const { wordList, words, wordListError } = useStore(device);
  const [refusal, setRefusal] = useState<{ advice: string; mayBeWestern?: File }>();

  const addFile = async (file: File, encoding?: string): Promise<void> => {
    try {
      if (file.size > LARGEST_FILE_BYTES) throw new Error('It is too large to be a word list.');
      const added = parseWordList(decodeText(new Uint8Array(await file.arrayBuffer()), encoding));
      if (added.length === 0) throw new Error('It has no words.');
      const { wordList, words, wordListError } = device.state;
      // What parts the cells depends on the whole text, so two lists cannot just be joined.
      const entries = formatWordList([...new Set([...words, ...added])]);
      device.setWordList(wordListError ? `${wordList}\n${entries}` : entries);
      setRefusal(undefined);
    } catch (error) {
      const mayBeWestern = error instanceof EncodingError && !encoding ? file : undefined;
      setRefusal({ advice: (error as Error).message, mayBeWestern });
    }
  };

  return (
    <div className="card setting">
      <h3 id="word-list">Your words</h3>
      <p className="muted">
        Names and terms to listen for, one on each line, spelled as you want them. They apply from the next
        recording, and are never sent.
      </p>
      <textarea
        aria-labelledby="word-list"
        rows={3}
        value={wordList}
        onChange={({ target }) => {
          setRefusal(undefined);
          device.setWordList(target.value);
        }}
        {...PRIVATE_TEXT}
      />
      {wordListError && (
        <Notice problem={{ tone: 'warning', title: 'The list is not in use', advice: wordListError }} />
      )}
      {refusal && (
        <Notice
          problem={{ tone: 'danger', title: 'That list cannot be read', advice: refusal.advice }}
          action={refusal.mayBeWestern && 'Read as Western European'}
          onAction={() => refusal.mayBeWestern && addFile(refusal.mayBeWestern, WESTERN)}
        >
          {refusal.mayBeWestern && ' Or read it as Western European, and check its accents in the box.'}
        </Notice>
      )}
      <div className="setting-foot">
        <FileButton onFiles={([file]) => addFile(file)}>Add from a file</FileButton>
        <p className="muted">{words.length === 1 ? '1 entry' : `${words.length} entries`}</p>
      </div>
    </div>
  );
}
