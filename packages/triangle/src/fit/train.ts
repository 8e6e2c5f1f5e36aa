import { type FloatFunction, inFloats } from '../formula/evaluate.ts';
import type { Curve, Interval } from './curve.ts';
import type { Plan, Planner } from './plan.ts';

/** Training aims this far inside the tolerance, for the sake of rows that no sample came near. */
const HEADROOM = 8;
const MAX_INTERVALS = 200;
const BLAMED_ROWS = 100;

/** A value, and the error that it may have. */
export interface Goal {
  readonly plan: Plan;
  readonly allowed: number;
}

/** For the worst rows, the interval that adds most to the error. */
function culprits({ plan, allowed }: Goal, curves: Planner['curves'], rows: number[][]): Interval[] {
  const ideal = inFloats(plan);
  const errorWith = (isFitted: (curve: Curve) => boolean): FloatFunction => {
    const value = inFloats(plan, (curve, x) => (isFitted(curve) ? curve.fitted(x) : curve.ideal(x)));
    return (row) => Math.abs(value(row) - ideal(row));
  };
  const total = errorWith(() => true);
  const suspects = curves.map(({ curve, args }) => ({
    curve,
    argument: inFloats(args[0]),
    error: errorWith((other) => other === curve),
  }));
  return rows
    .map((row) => ({ row, error: total(row) }))
    .filter(({ error }) => error > allowed / HEADROOM)
    .sort((a, b) => b.error - a.error)
    .slice(0, BLAMED_ROWS)
    .map(({ row }) => {
      const errors = suspects.map(({ error }) => error(row));
      const { curve, argument } = suspects[Math.max(0, errors.indexOf(Math.max(...errors)))];
      return curve.intervalAt(argument(row));
    });
}

/** Trains each curve on the sample rows, and halves the intervals that err most until the goals are met. */
export function train(curves: Planner['curves'], goals: Goal[], rows: number[][], tolerance: number): void {
  for (const { curve, args } of curves) curve.train(rows.map(inFloats(args[0])));
  const count = (): number => curves.reduce((total, { curve }) => total + curve.intervals.length, 0);

  for (let before = 0; before < count() && count() < MAX_INTERVALS;) {
    before = count();
    const coarse = curves.flatMap(({ curve }) => {
      const allowed = (curve.span * tolerance) / HEADROOM;
      return curve.intervals.filter(({ error }) => error > allowed);
    });
    const chosen = coarse.length > 0 ? coarse : goals.flatMap((goal) => culprits(goal, curves, rows));
    const affordable = [...new Set(chosen)]
      .sort((a, b) => b.error - a.error)
      .slice(0, MAX_INTERVALS - before);
    for (const { curve } of curves) curve.halve(new Set(affordable));
  }
}
