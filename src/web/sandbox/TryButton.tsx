import type { ReactNode } from 'react';
import type { CardDefinition } from '../../language/card.ts';
import { Failure } from '../controls/Failure.tsx';
import { playerName } from '../net/device.ts';
import { useSeating } from '../net/seating.ts';
import { rememberStudio } from './BackToStudio.tsx';

export function TryButton({
  definition,
  look = 'primary',
}: {
  definition: CardDefinition | null;
  look?: string;
}): ReactNode {
  const { isBusy, failure, openSandbox } = useSeating();
  const open = (card: CardDefinition): void => {
    rememberStudio();
    openSandbox({ name: playerName(), card: { ...card } });
  };
  return (
    <>
      <button
        type="button"
        className={`button ${look}`}
        disabled={definition === null || isBusy}
        onClick={() => definition && open(definition)}
      >
        Try it now
      </button>
      <Failure of={failure} />
    </>
  );
}
