import type { ReactNode } from 'react';
import type { Seated } from './connection.ts';

/** A round is paired once every person has pressed it. */
export function ReadyButton({ event, you, send, missing = 0 }: Seated & { missing?: number }): ReactNode {
  const round = event.rounds.length + 1;
  const toAdd = `Add ${missing} more ${missing === 1 ? 'card' : 'cards'}`;
  return (
    <button
      type="button"
      className={you.isReady ? 'button' : 'button primary'}
      aria-disabled={missing > 0}
      onClick={() => missing <= 0 && send({ type: 'ready', round, isReady: !you.isReady })}
    >
      {missing > 0 ? toAdd : you.isReady ? 'Not ready after all' : `Ready for round ${round}`}
    </button>
  );
}
