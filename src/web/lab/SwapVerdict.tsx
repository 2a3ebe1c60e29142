import type { ReactNode } from 'react';
import type { LabReport } from '../../protocol/wire/lab.ts';
import { percent, points } from './figures.ts';
import { Axis, IntervalBar } from './IntervalBar.tsx';

const SCALE_STEP = 0.05;

/** No verdict is given while games are being played: one that is watched until it looks good is not to be trusted. */
export function SwapVerdict({ report: { swap, results }, isOver }: { report: LabReport; isOver: boolean }): ReactNode {
  if (swap === null) return null;
  const { verdict, headline, explanation, difference, low, high, pairs } = swap.comparison;
  const reach = Math.min(1, SCALE_STEP * Math.ceil(Math.max(-low, high) / SCALE_STEP));
  const scale = { from: -reach, to: reach, mark: 0 };
  return (
    <section className="panel lab-verdict" data-verdict={isOver ? verdict : undefined} aria-label="The swap">
      <div className="column">
        <ul className="eyebrow">
          {swap.changes.map(({ copies, remove, add }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and may repeat itself
            <li key={index}>
              {copies} {remove} out, {copies} {add} in
            </li>
          ))}
        </ul>
        <h2>{isOver ? headline : 'The verdict comes when the games are done.'}</h2>
        {isOver && <p className="quiet">{explanation}</p>}
      </div>
      <div>
        <p className="lab-figure">
          {pairs === 0 ? '–' : points(difference)} <small>points</small>
        </p>
        <p className="quiet">
          {percent(results.overall)} before, {percent(swap.results.overall)} after
        </p>
        <IntervalBar value={pairs === 0 ? null : difference} low={low} high={high} scale={scale} />
        <Axis scale={scale} label={(value) => points(value, 0)} />
      </div>
    </section>
  );
}
