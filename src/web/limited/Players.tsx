import { type ReactNode, useState } from 'react';
import type { WireEvent } from '../../protocol/wire/limited.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { ImagesSwitch } from '../controls/ImagesSwitch.tsx';
import { ShareLinks } from '../controls/ShareLinks.tsx';
import type { Seated } from './connection.ts';

function statusAt({ seats, rounds, stage }: WireEvent, seat: number): string {
  const { kind, hasDropped, isConnected, isAwaited } = seats[seat] ?? {};
  if (hasDropped) return 'dropped out';
  if (kind === 'bot') return 'bot';
  if (rounds.flat().some(({ players, result }) => result === null && players.includes(seat))) return 'in a match';
  if (!isConnected) return 'away';
  if (isAwaited) return stage === 'drafting' ? 'picking' : 'not ready';
  return 'here';
}

export function Players({ event, you, token, send, onClose }: Seated & { onClose: () => void }): ReactNode {
  const [isLeaving, setLeaving] = useState(false);
  const own = event.seats[you.seat];
  const mayLeave = event.stage !== 'finished' && !own?.hasDropped;
  const mayHandOver = (seat: number): boolean => {
    const { kind, hasDropped, isConnected } = event.seats[seat] ?? {};
    if (!mayLeave || own?.kind !== 'person' || kind !== 'person' || hasDropped || seat === you.seat) return false;
    return you.seat === event.host || (seat === event.host && !isConnected);
  };
  const leave = (): void => {
    send({ type: 'leave' });
    onClose();
  };
  const footer = mayLeave && (
    <>
      {isLeaving && <p role="alert">This is final, and concedes any match that you are in.</p>}
      {isLeaving && (
        <button type="button" className="button danger" onClick={leave}>
          Yes, drop out
        </button>
      )}
      <button type="button" className={isLeaving ? 'button' : 'button danger'} onClick={() => setLeaving(!isLeaving)}>
        {isLeaving ? 'Keep playing' : 'Drop out'}
      </button>
    </>
  );
  return (
    <Dialog title="Players" onClose={onClose} footer={footer}>
      <ol className="seat-rows">
        {[...event.seats.entries()].map(([seat, { name }]) => (
          <li key={seat} className="listing seat">
            <span>
              <bdi>{name}</bdi>{' '}
              <span className="quiet">
                {[seat === you.seat && 'you', seat === event.host && 'host', statusAt(event, seat)]
                  .filter(Boolean)
                  .join(', ')}
              </span>
            </span>
            {mayHandOver(seat) && (
              <button type="button" className="button small" onClick={() => send({ type: 'hand_over', seat })}>
                Give to a bot<span className="unseen">: {name}'s seat</span>
              </button>
            )}
          </li>
        ))}
      </ol>
      <ImagesSwitch />
      <details>
        <summary>Go on from another device</summary>
        <div className="column">
          <ShareLinks
            links={[{ label: 'Whoever has this link has your seat', path: `/limited/${event.id}#seat=${token}` }]}
          />
        </div>
      </details>
    </Dialog>
  );
}
