import type { ReactNode } from 'react';

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactNode {
  const set = (next: number): void => onChange(Math.max(min, Math.min(max, Math.trunc(next) || 0)));
  return (
    <span className="stepper">
      <button
        type="button"
        className="button"
        aria-label={`Less: ${label}`}
        aria-disabled={value <= min}
        onClick={() => set(value - 1)}
      >
        −
      </button>
      <input
        type="number"
        aria-label={label}
        value={value}
        min={min}
        max={max}
        onChange={({ target }) => set(target.valueAsNumber)}
        onFocus={({ target }) => target.select()}
      />
      <button
        type="button"
        className="button"
        aria-label={`More: ${label}`}
        aria-disabled={value >= max}
        onClick={() => set(value + 1)}
      >
        +
      </button>
    </span>
  );
}
