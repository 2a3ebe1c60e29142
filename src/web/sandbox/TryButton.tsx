import type { ReactNode } from 'react';
import type { CardDefinition } from '../../language/card.ts';
import { Failure } from '../controls/Failure.tsx';
import { playerName } from '../net/device.ts';
import { useSeating } from '../net/seating.ts';

export function TryButton({ definition }: { definition: CardDefinition | null }): ReactNode {
  const { isBusy, failure, openSandbox } = useSeating();
  return (
    <>
      <button
        type="button"
        className="button primary"
        disabled={definition === null || isBusy}
        onClick={() => definition && openSandbox({ name: playerName(), card: { ...definition } })}
      >
        Try it now
      </button>
      <Failure of={failure} />
    </>
  );
}
