import { runNetwork } from '@sotto/triangle';
import { type JSX, useMemo, useState } from 'react';
import { stated } from './step.ts';
import type { Fitted } from './trial.ts';

const POINTS = 120;
const BOX = { left: 58, right: 392, top: 12, bottom: 208 };

const short = (value: number): string =>
  value.toLocaleString('en', {
    maximumSignificantDigits: 3,
    notation: Math.abs(value) < 1e15 ? 'compact' : 'scientific',
  });

/** The formula and the network along one variable, with the others at the visitor's values. */
function trace(
  { variables, fit, rows }: Fitted,
  along: number,
): { units: number; truth: number; fitted: number }[] {
  const { low, high } = variables[along].field;
  const places = Array.from(
    { length: POINTS + 1 },
    (_, index) => low + Math.round(((high - low) * index) / POINTS),
  );
  return [...new Set([...places, rows[0][along]])]
    .sort((a, b) => a - b)
    .map((units) => {
      const row = rows[0].with(along, units);
      return { units, truth: fit.truth(row), fitted: Number(fit.decode(runNetwork(fit.network, row))) };
    });
}

export function FitPlot({ fitted }: { fitted: Fitted }): JSX.Element {
  const { variables, fit } = fitted;
  const [chosen, setChosen] = useState('');
  const along = Math.max(
    0,
    variables.findIndex(({ field }) => field.name === chosen),
  );
  const { field, units } = variables[along];
  const points = useMemo(() => trace(fitted, along), [fitted, along]);

  const [least, greatest] = [Math.min, Math.max].map((pick) => pick(...points.map(({ truth }) => truth)));
  const spread = Math.max(greatest - least, 20 * fit.report.worstError) || 1;
  const x = (at: number): number =>
    BOX.left + ((BOX.right - BOX.left) * (at - field.low)) / (field.high - field.low);
  const y = (value: number): number => BOX.bottom - ((BOX.bottom - BOX.top) * (value - least)) / spread;
  const line = (key: 'truth' | 'fitted'): string =>
    points.map((point) => `${x(point.units)},${y(point[key])}`).join(' ');
  const own = points.find((point) => point.units === units) ?? points[0];
  const { exact, worstError, span, freshRows } = fit.report;

  return (
    <figure>
      {variables.length > 1 && (
        <label className="inline">
          Plot along
          <select value={field.name} onChange={({ target }) => setChosen(target.value)}>
            {variables.map(({ field: { name } }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <svg
        className="plot"
        viewBox="0 0 400 240"
        role="img"
        aria-label={`The formula and the network along ${field.name}`}
      >
        {[least, least + spread / 2, least + spread].map((value) => (
          <g key={value}>
            <line x1={BOX.left} x2={BOX.right} y1={y(value)} y2={y(value)} />
            <text x={BOX.left - 8} y={y(value) + 4} textAnchor="end">
              {short(value)}
            </text>
          </g>
        ))}
        <text x={BOX.left} y={232}>
          {short(field.low / 10 ** field.decimals)}
        </text>
        <text x={(BOX.left + BOX.right) / 2} y={232} textAnchor="middle">
          {field.name}
        </text>
        <text x={BOX.right} y={232} textAnchor="end">
          {short(field.high / 10 ** field.decimals)}
        </text>
        <polyline className="truth" points={line('truth')} />
        <polyline className="fitted" points={line('fitted')} />
        <circle cx={x(units)} cy={y(own.fitted)} r={5} />
      </svg>
      <figcaption>
        <p className="muted small">
          The broad line is the formula, the thin one the network, and the dot is {stated(variables[along])}.
        </p>
        <p>
          On {freshRows.toLocaleString('en')} fresh samples the network{' '}
          {exact
            ? 'is exact.'
            : `is off by at most ${((100 * worstError) / span).toFixed(3)}% of the formula’s range.`}
        </p>
      </figcaption>
    </figure>
  );
}
