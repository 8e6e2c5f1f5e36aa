import { type ComponentProps, type JSX, useId, useRef } from 'react';

interface ConfirmButtonProps extends ComponentProps<'button'> {
  question: string;
  detail: string;
  action: string;
  /** Whether there is anything to lose. If not, the button acts at once. */
  when?: () => boolean;
  onConfirm: () => void;
}

export function ConfirmButton(props: ConfirmButtonProps): JSX.Element {
  const { question, detail, action, when = () => true, onConfirm, ...button } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const answer = (confirmed: boolean): void => {
    dialog.current?.close();
    if (confirmed) onConfirm();
  };
  return (
    <>
      <button
        type="button"
        {...button}
        onClick={() => (when() ? dialog.current?.showModal() : onConfirm())}
      />
      <dialog ref={dialog} className="card" aria-labelledby={id}>
        <h2 id={id}>{question}</h2>
        <p className="muted">{detail}</p>
        <div className="button-row">
          <button type="button" onClick={() => answer(false)}>
            Keep
          </button>
          <button type="button" className="primary stop" onClick={() => answer(true)}>
            {action}
          </button>
        </div>
      </dialog>
    </>
  );
}
