import { type FormEvent, type ReactNode, useState } from 'react';
import { SANDBOX_LIMITS } from '../../protocol/wire/version.ts';
import { Stepper } from '../controls/Stepper.tsx';

interface LifeTotalProps {
  readonly name: string;
  readonly life: number;
  readonly onSet: (life: number) => void;
}

export function LifeTotal({ name, life, onSet }: LifeTotalProps): ReactNode {
  const [total, setTotal] = useState(life);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSet(total);
  };
  return (
    <form className="life-total" onSubmit={submit}>
      <bdi>{name}</bdi>
      <Stepper label={`Life: ${name}`} value={total} min={0} max={SANDBOX_LIMITS.life} onChange={setTotal} />
      <button type="submit" className="button" aria-label={`Set life: ${name}`}>
        Set
      </button>
    </form>
  );
}
