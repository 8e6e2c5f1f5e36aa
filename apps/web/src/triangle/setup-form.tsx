import { namesIn } from '@sotto/triangle';
import { type JSX, useState } from 'react';
import { PRIVATE_TEXT } from '../widgets/private-text.ts';
import { type Entry, EXAMPLES, entryFor, OWNERS, type Owner, type Setup } from './setup.ts';

const NUMBERS = [
  ['value', 'Value'],
  ['low', 'From'],
  ['high', 'To'],
] as const;

/** Half-typed text has no names of its own. */
function namesOr(formula: string, earlier: string[]): string[] {
  try {
    return namesIn(formula);
  } catch {
    return earlier;
  }
}

export function SetupForm({ initial, onRun }: { initial: Setup; onRun(setup: Setup): void }): JSX.Element {
  const [setup, setSetup] = useState(initial);
  const [names, setNames] = useState(() => namesIn(initial.formula));
  const update = (next: Setup): void => {
    setSetup(next);
    setNames(namesOr(next.formula, names));
  };
  const edit = (name: string, change: Partial<Entry>): void =>
    update({ ...setup, entries: new Map(setup.entries).set(name, { ...entryFor(setup, name), ...change }) });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onRun(setup);
      }}
    >
      <div className="examples">
        {Object.entries(EXAMPLES).map(([title, example]) => (
          <button
            key={title}
            type="button"
            aria-pressed={example === setup}
            onClick={() => {
              update(example);
              onRun(example);
            }}
          >
            {title}
          </button>
        ))}
      </div>
      <label>
        The model party’s formula
        <input
          type="text"
          className="formula"
          value={setup.formula}
          maxLength={400}
          {...PRIVATE_TEXT}
          aria-describedby="formula-help"
          onChange={({ target }) => update({ ...setup, formula: target.value })}
        />
      </label>
      <p id="formula-help" className="muted small">
        Use + - * / ^, comparisons, and, or, if(c, a, b), min, max, abs, sqrt, exp, log, sin, cos and tan.
      </p>
      {names.map((name) => (
        <fieldset key={name} className="variable">
          <legend>{name}</legend>
          <label>
            Held by
            <select
              value={entryFor(setup, name).owner}
              onChange={({ target }) => edit(name, { owner: target.value as Owner })}
            >
              {OWNERS.map((owner) => (
                <option key={owner}>{owner}</option>
              ))}
            </select>
          </label>
          {NUMBERS.map(([key, title]) => (
            <label key={key}>
              {title}
              <input
                type="text"
                value={entryFor(setup, name)[key]}
                {...PRIVATE_TEXT}
                onChange={({ target }) => edit(name, { [key]: target.value })}
              />
            </label>
          ))}
        </fieldset>
      ))}
      <button type="submit" className="primary">
        Fit and run
      </button>
    </form>
  );
}
