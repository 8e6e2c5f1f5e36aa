import { TriangleError } from '@sotto/triangle';
import { type JSX, useEffect, useState } from 'react';
import { FitPlot } from './fit-plot.tsx';
import { EXAMPLES, type Setup } from './setup.ts';
import { SetupForm } from './setup-form.tsx';
import {
  type Fitted,
  fitSetup,
  OTHER_ROWS,
  PROTOCOL_TITLES,
  runTrial,
  type Shown,
  type Trial,
} from './trial.ts';
import { Walkthrough } from './walkthrough.tsx';

const FIRST = EXAMPLES['Age check'];

function explain(error: unknown): string {
  if (error instanceof TriangleError) return error.message;
  return isSecureContext
    ? `Something went wrong: ${error}`
    : 'The default protocol needs this page to be served over HTTPS.';
}

function attempt(setup: Setup): { fitted?: Fitted; problem?: string } {
  try {
    return { fitted: fitSetup(setup) };
  } catch (error) {
    return { problem: explain(error) };
  }
}

function Problem({ text }: { text?: string }): JSX.Element {
  return <div role="alert">{text && <p className="problem">{text}</p>}</div>;
}

function Protocols({ fitted }: { fitted?: Fitted }): JSX.Element {
  const [protocol, setProtocol] = useState<Shown>('insecure-ratios');
  const [{ trial, problem }, setOutcome] = useState<{ trial?: Trial; problem?: string }>({});
  useEffect(() => {
    if (!fitted) return;
    let current = true;
    runTrial(fitted, protocol)
      .then(
        (done) => ({ trial: done }),
        (error) => ({ problem: explain(error) }),
      )
      .then((outcome) => current && setOutcome(outcome));
    return () => {
      current = false;
    };
  }, [fitted, protocol]);
  const isCurrent = trial && trial.fit === fitted?.fit && trial.protocol === protocol;

  return (
    <section className="card wide" aria-labelledby="messages-title" hidden={!fitted}>
      <h2 id="messages-title">Who learns what</h2>
      <fieldset className="protocols">
        <legend className="visually-hidden">Protocol</legend>
        {Object.entries(PROTOCOL_TITLES).map(([name, title]) => (
          <label key={name}>
            <input
              type="radio"
              name="protocol"
              checked={name === protocol}
              onChange={() => setProtocol(name as Shown)}
            />
            {title}
          </label>
        ))}
      </fieldset>
      <p className="muted small">These are the real messages, for your row and {OTHER_ROWS} made-up ones.</p>
      <Problem text={problem} />
      {isCurrent && <Walkthrough trial={trial} />}
    </section>
  );
}

export function TrianglePage(): JSX.Element {
  const [{ fitted, problem }, setOutcome] = useState(() => attempt(FIRST));
  return (
    <div className="page">
      <header className="masthead">
        <a className="wordmark" href="./">
          <img src="./icon.svg" alt="" width={26} height={26} />
          Sotto
        </a>
      </header>
      <main className="triangle">
        <div className="wide lede">
          <h1>A private formula, on private numbers</h1>
          <p className="muted">
            A model party scores a customer from a bank’s and a shop’s records, and sees neither. A
            collaborator helps. Here all of them run in this tab, and nothing leaves it.
          </p>
        </div>
        <section className="card" aria-labelledby="setup-title">
          <h2 id="setup-title">The secrets</h2>
          <SetupForm initial={FIRST} onRun={(setup) => setOutcome(attempt(setup))} />
          <Problem text={problem} />
        </section>
        {fitted && (
          <section className="card" aria-labelledby="fit-title">
            <h2 id="fit-title">The fit</h2>
            <FitPlot fitted={fitted} />
          </section>
        )}
        <Protocols fitted={fitted} />
      </main>
    </div>
  );
}
