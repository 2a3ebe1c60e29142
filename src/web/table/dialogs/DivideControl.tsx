import type { ReactNode } from 'react';
import { Stepper } from '../../controls/Stepper.tsx';
import type { DecisionOf } from '../choice/choice.ts';

type Division = DecisionOf<'divide'>['divisions'][number];

export function divisionProblem({ amount }: Division, shares: readonly number[]): string | null {
  const left = shares.reduce((rest, share) => rest - share, amount);
  return left === 0 ? null : left > 0 ? `${left} left to assign` : `${-left} too many`;
}

interface DivideControlProps {
  readonly division: Division;
  readonly shares: readonly number[];
  readonly nameOf: (id: number) => string;
  readonly onChange: (shares: number[]) => void;
}

export function DivideControl({ division, shares, nameOf, onChange }: DivideControlProps): ReactNode {
  return (
    <fieldset className="division">
      <legend>{division.prompt}</legend>
      {division.recipients.map(({ entity, min, lethal }, index) => (
        <div key={entity} className="share">
          <span>
            {nameOf(entity)} {lethal > 0 && <span className="quiet">({lethal} is lethal)</span>}
          </span>
          <Stepper
            label={nameOf(entity)}
            value={shares[index] ?? min}
            min={min}
            max={division.amount}
            onChange={(share) => onChange(shares.with(index, share))}
          />
        </div>
      ))}
      <p className="quiet" aria-live="polite">
        {divisionProblem(division, shares) ?? `All ${division.amount} assigned`}
      </p>
    </fieldset>
  );
}
