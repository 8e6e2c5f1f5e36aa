import { COLLABORATOR, type Envelope, MODEL } from '@sotto/triangle';
import { type JSX, useMemo, useState } from 'react';
import { formatHex } from '../units.ts';
import { Diagram } from './diagram.tsx';
import { maskedSteps } from './masked-steps.ts';
import { publishedSteps } from './published-steps.ts';
import { opening, type Step, titleOf } from './step.ts';
import type { Trial } from './trial.ts';

const PREVIEW_BYTES = 64;

function stepsOf(trial: Trial): Step[] {
  const script = trial.protocol === 'masked' ? maskedSteps(trial) : publishedSteps(trial);
  return [
    opening(trial),
    ...script.filter(({ labels }) => trial.transcript.some(({ label }) => labels.includes(label))),
  ];
}

function preview({ label, bytes }: Envelope, protocol: Trial['protocol']): string {
  const isText = protocol !== 'masked' || label === 'shape';
  const start = bytes.subarray(0, isText ? PREVIEW_BYTES : PREVIEW_BYTES / 4);
  const text = isText ? new TextDecoder().decode(start) : formatHex(start);
  return start.length < bytes.length ? `${text}…` : text;
}

function Knowledge({ party, steps }: { party: string; steps: Step[] }): JSX.Element {
  const facts = steps.flatMap((step) =>
    step.facts.filter((fact) => fact.party === party).map((fact) => ({ ...fact, step })),
  );
  return (
    <section className="knowledge" aria-label={`${titleOf(party)} knows`}>
      <h3>{titleOf(party)} knows</h3>
      {facts.length === 0 && <p className="muted">Nothing yet</p>}
      <ul>
        {facts.map(({ text, leak, step }) => (
          <li key={text} data-leak={leak} data-new={step === steps.at(-1)}>
            {leak && <strong>Leak: </strong>}
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Walkthrough({ trial }: { trial: Trial }): JSX.Element {
  const steps = useMemo(() => stepsOf(trial), [trial]);
  const [place, setPlace] = useState({ trial, index: 0 });
  const index = place.trial === trial ? place.index : 0;
  const last = steps.length - 1;
  const step = steps[index];
  const sent = trial.transcript.filter(({ label }) => step.labels.includes(label));
  const routes = [...Map.groupBy(sent, ({ from, to }) => `${titleOf(from)} to ${titleOf(to).toLowerCase()}`)];

  // A disabled button would drop the keyboard's focus.
  const move = (title: string, to: number, className?: string): JSX.Element => {
    const target = Math.min(last, Math.max(0, to));
    return (
      <button
        type="button"
        className={className}
        aria-disabled={target === index}
        onClick={() => setPlace({ trial, index: target })}
      >
        {title}
      </button>
    );
  };

  return (
    <>
      <div className="stepper">
        {move('Back', index - 1)}
        {move('Next', index + 1, 'primary')}
        {move('To the end', last, 'quiet')}
      </div>
      <div className="stage">
        <Diagram owners={trial.owners} routes={routes.map(([, [first]]) => first)} />
        <div>
          <div aria-live="polite">
            <p className="muted small">
              Step {index + 1} of {steps.length}
            </p>
            <h3>{step.title}</h3>
            <p>{step.text}</p>
          </div>
          <ul className="messages" aria-label="Messages">
            {routes.map(([route, messages]) => (
              <li key={route}>
                {route}
                <span className="muted">
                  : {messages.length > 1 && `${messages.length} messages, `}
                  {messages.reduce((total, { bytes }) => total + bytes.length, 0).toLocaleString('en')} bytes
                </span>
                <code>{preview(messages[0], trial.protocol)}</code>
              </li>
            ))}
          </ul>
        </div>
      </div>
      <div className="parties">
        {[MODEL, COLLABORATOR, ...trial.owners].map((party) => (
          <Knowledge key={party} party={party} steps={steps.slice(0, index + 1)} />
        ))}
      </div>
    </>
  );
}
