import { formatWordList, parseWordList } from '@sotto/speech';
import { type JSX, useState } from 'react';
import type { Device } from '../session/device.ts';
import { useStore } from '../store.ts';
import { PRIVATE_TEXT } from '../transcript/editor.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { Notice } from '../widgets/notice.tsx';

/** UTF-8 takes up to four bytes for each of the million characters that a list may have. */
const LARGEST_FILE_BYTES = 4_000_001;

/** Unlike `Blob.text`, this heeds the byte order mark of the UTF-16 that Windows calls Unicode. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function WordList({ device }: { device: Device }): JSX.Element {
  const { wordList, words, wordListError } = useStore(device);
  const [fileError, setFileError] = useState<string>();

  const addFile = async ([file]: File[]): Promise<void> => {
    try {
      const added = parseWordList(await readText(file.slice(0, LARGEST_FILE_BYTES)));
      if (added.length === 0) throw new Error('It has no words.');
      const { wordList, words, wordListError } = device.state;
      // What parts the cells depends on the whole text, so two lists cannot just be joined.
      const entries = formatWordList([...new Set([...words, ...added])]);
      device.setWordList(wordListError ? `${wordList}\n${entries}` : entries);
      setFileError(undefined);
    } catch (error) {
      setFileError((error as Error).message);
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
          setFileError(undefined);
          device.setWordList(target.value);
        }}
        {...PRIVATE_TEXT}
      />
      {wordListError && (
        <Notice problem={{ tone: 'warning', title: 'The list is not in use', advice: wordListError }} />
      )}
      {fileError && (
        <Notice problem={{ tone: 'danger', title: 'That list cannot be read', advice: fileError }} />
      )}
      <div className="setting-foot">
        <FileButton onFiles={addFile}>Add from a file</FileButton>
        <p className="muted">{words.length === 1 ? '1 entry' : `${words.length} entries`}</p>
      </div>
    </div>
  );
}
