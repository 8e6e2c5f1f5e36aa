import { COLLABORATOR, MODEL } from '@sotto/triangle';
import type { JSX } from 'react';
import { titleOf } from './step.ts';

const NODE = { width: 112, height: 36 };

/** The parties, with an arrow for each direction in which this step sends something. */
export function Diagram({
  owners,
  routes,
}: {
  owners: string[];
  routes: { from: string; to: string }[];
}): JSX.Element {
  const bottom = owners.length > 1 ? [62, 258] : [160];
  const places = new Map([
    [MODEL, [62, 24]],
    [COLLABORATOR, [258, 24]],
    ...owners.map((owner, at): [string, number[]] => [owner, [bottom[at], 166]]),
  ]);

  /** From the edge of one box to the edge of the other. */
  const segment = (from: string, to: string): Record<'x1' | 'y1' | 'x2' | 'y2', number> => {
    const [[x1, y1], [x2, y2]] = [from, to].map((party) => places.get(party) as number[]);
    const [dx, dy] = [x2 - x1, y2 - y1];
    const inset = Math.min((NODE.width / 2 + 6) / Math.abs(dx), (NODE.height / 2 + 6) / Math.abs(dy));
    return { x1: x1 + dx * inset, y1: y1 + dy * inset, x2: x2 - dx * inset, y2: y2 - dy * inset };
  };
  const parties = [...places.keys()];

  return (
    <svg className="diagram" viewBox="0 0 320 190" aria-hidden="true">
      <marker id="arrow" viewBox="0 0 8 8" refX={6} refY={4} markerWidth={5} markerHeight={5} orient="auto">
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {parties.flatMap((a, at) => parties.slice(at + 1).map((b) => <line key={a + b} {...segment(a, b)} />))}
      {routes.map(({ from, to }) => (
        <line key={from + to} className="busy" markerEnd="url(#arrow)" {...segment(from, to)} />
      ))}
      {[...places].map(([party, [x, y]]) => (
        <g key={party}>
          <rect x={x - NODE.width / 2} y={y - NODE.height / 2} {...NODE} rx={18} />
          <text x={x} y={y + 5} textAnchor="middle">
            {titleOf(party)}
          </text>
        </g>
      ))}
    </svg>
  );
}
