import { type ComponentProps, type JSX, useRef } from 'react';

interface FileButtonProps extends ComponentProps<'button'> {
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Offers every file, whatever its extension: what it holds is found by reading it. */
export function FileButton({ multiple, onFiles, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = '';
        }}
      />
    </>
  );
}
