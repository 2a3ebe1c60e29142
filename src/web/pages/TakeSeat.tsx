import type { ReactNode } from 'react';
import { Failure } from '../controls/Failure.tsx';
import type { ApiFailure } from '../net/api.ts';
import { NameField } from './NameField.tsx';

interface TakeSeatProps {
  readonly isBusy: boolean;
  readonly failure: ApiFailure | null;
  readonly onTake: () => void;
  readonly children?: ReactNode;
}

/** At the door of a table or an event. */
export function TakeSeat({ isBusy, failure, onTake, children }: TakeSeatProps): ReactNode {
  return (
    <section className="panel column">
      <NameField />
      {children}
      <Failure of={failure} />
      <button type="button" className="button primary large" disabled={isBusy} onClick={onTake}>
        Take a seat
      </button>
    </section>
  );
}
