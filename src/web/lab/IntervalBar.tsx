import type { ReactNode } from 'react';

export interface Scale {
  readonly from: number;
  readonly to: number;
  /** What each value is held against, drawn as a dashed line. */
  readonly mark: number;
}

interface IntervalBarProps {
  readonly value: number | null;
  readonly low: number;
  readonly high: number;
  readonly scale: Scale;
}

function placeOn({ from, to }: Scale, value: number): string {
  return `${(100 * (value - from)) / (to - from)}%`;
}

/** A dot and its interval. The same figures always stand beside it as text. */
export function IntervalBar({ value, low, high, scale }: IntervalBarProps): ReactNode {
  const side = low > scale.mark ? 'above' : high < scale.mark ? 'below' : 'across';
  const mark = placeOn(scale, scale.mark);
  return (
    <svg className="lab-bar" data-side={side} aria-hidden="true">
      <line className="lab-track" x1="0" x2="100%" y1="50%" y2="50%" />
      <line className="lab-mark" x1={mark} x2={mark} y1="0" y2="100%" />
      {value !== null && (
        <>
          <line className="lab-span" x1={placeOn(scale, low)} x2={placeOn(scale, high)} y1="50%" y2="50%" />
          <circle cx={placeOn(scale, value)} cy="50%" r="5" />
        </>
      )}
    </svg>
  );
}

export function Axis({ scale, label }: { scale: Scale; label: (value: number) => string }): ReactNode {
  const { from, to, mark } = scale;
  // An end's label gives way to the mark's.
  const isClear = (end: number): boolean => Math.abs(end - mark) > (to - from) / 4;
  return (
    <svg className="lab-axis" aria-hidden="true">
      {[from, mark, to].map(
        (value, index) =>
          (index === 1 || isClear(value)) && (
            <text
              key={value}
              x={placeOn(scale, value)}
              y="80%"
              textAnchor={(['start', 'middle', 'end'] as const)[index]}
            >
              {label(value)}
            </text>
          ),
      )}
    </svg>
  );
}
