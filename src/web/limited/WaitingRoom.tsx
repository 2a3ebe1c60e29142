import { type ReactNode, useState } from 'react';
import type { WireEvent } from '../../protocol/wire/limited.ts';
import { ShareLinks } from '../controls/ShareLinks.tsx';
import { playerName } from '../net/device.ts';
import { Notice, Page } from '../pages/Page.tsx';
import { TakeSeat } from '../pages/TakeSeat.tsx';
import { SetNote } from '../sets/SetNote.tsx';
import type { Seated } from './connection.ts';
import { useEntering } from './entries.ts';
import { nameAt, termsOf, titleOf } from './words.ts';

function freeSeats({ seats }: WireEvent): number {
  return seats.filter(({ kind }) => kind === 'empty').length;
}

function Seats({ event, you }: { event: WireEvent; you?: number }): ReactNode {
  return (
    <section className="panel column">
      <h2 className="eyebrow">{termsOf(event)}</h2>
      <SetNote of={event.customSet} />
      <ol className="seat-rows">
        {[...event.seats.entries()].map(([seat, { kind, name }]) => (
          <li key={seat} className="listing seat" data-empty={kind === 'empty' || undefined}>
            {kind === 'empty' ? <span className="quiet">Free, or else a bot</span> : <bdi>{name}</bdi>}
            <span className="quiet">
              {[seat === you && 'you', seat === event.host && 'host'].filter(Boolean).join(', ')}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function WaitingRoom({ event, you, send }: Seated): ReactNode {
  const isHost = you.seat === event.host;
  const bots = freeSeats(event);
  const [isClosing, setClosing] = useState(false);
  const hasGuests = isHost && bots < event.seats.length - 1;
  return (
    <Page title={titleOf(event)}>
      <p className="quiet" role="status">
        {isHost
          ? 'Send the link, and start when your friends are here.'
          : `Waiting for ${nameAt(event, event.host)} to start.`}
      </p>
      <div className="panels">
        <section className="panel column">
          <h2 className="eyebrow">Invite</h2>
          <ShareLinks
            links={[{ label: 'Link to take a seat', path: `/limited/${event.id}#invite=${you.inviteKey}` }]}
          />
          <div className="row">
            {isHost && (
              <button type="button" className="button primary large" onClick={() => send({ type: 'start' })}>
                {bots === 0 ? 'Start' : `Start with ${bots} ${bots === 1 ? 'bot' : 'bots'}`}
              </button>
            )}
            <button
              type="button"
              className="button danger"
              onClick={() => (hasGuests && !isClosing ? setClosing(true) : send({ type: 'leave' }))}
              onBlur={() => setClosing(false)}
            >
              {isClosing ? 'Yes, close it for everyone' : isHost ? 'Close the event' : 'Give up my seat'}
            </button>
          </div>
        </section>
        <Seats event={event} you={you.seat} />
      </div>
    </Page>
  );
}

interface DoorwayProps {
  readonly event: WireEvent;
  readonly invite: string;
  readonly onSeated: (token: string) => void;
}

/** For someone who holds only the invitation. */
export function Doorway({ event, invite, onSeated }: DoorwayProps): ReactNode {
  const { enter, isBusy, failure } = useEntering(({ token }) => onSeated(token));
  // Taking the last seat fills the event a moment before the token arrives.
  if (freeSeats(event) === 0 && !isBusy) {
    const title = event.stage === 'waiting' ? 'This event is full' : 'This event has begun';
    return <Notice title={title}>Every seat is taken.</Notice>;
  }
  return (
    <Page title={`Join ${nameAt(event, event.host)}'s ${titleOf(event)}`}>
      <div className="panels">
        <TakeSeat
          isBusy={isBusy}
          failure={failure}
          onTake={() => enter(`/api/limited/${event.id}/seats`, { name: playerName(), invite })}
        />
        <Seats event={event} />
      </div>
    </Page>
  );
}
