// Where I stand in the rounds, and the one thing to do next.
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { WireEvent, WirePairing } from '../../protocol/wire/limited.ts';
import { Emblem } from '../card/Emblem.tsx';
import { frameOfColors } from '../card/frame.ts';
import { keepSeat } from '../net/kept-seats.ts';
import type { Seated } from './connection.ts';
import { ReadyButton } from './ReadyButton.tsx';
import { holdsUpOthers, nameAt, ordinal, progressOf, waitingText } from './words.ts';

export interface NextStepProps extends Seated {
  readonly isPlaying: boolean;
  readonly onEdit: () => void;
}

function matchText(event: WireEvent, { players, result }: WirePairing, you: number): string {
  const opponent = players.find((seat) => seat !== you);
  const name = nameAt(event, opponent);
  if (opponent === undefined) return 'You have a bye';
  if (result === null) return `You play ${name}`;
  if (result.winner === null) return `You drew with ${name}`;
  return result.winner === you ? `You beat ${name}` : `You lost to ${name}`;
}

interface BannerProps {
  readonly eyebrow: string;
  readonly title: string;
  readonly note?: string | false;
  readonly children?: ReactNode;
}

function Banner({ eyebrow, title, note, children }: BannerProps): ReactNode {
  return (
    <section className="next-step" style={frameOfColors(['gold'])}>
      <span className="next-step-art">
        <Emblem name={title} isLand={false} />
      </span>
      <div role="status">
        <p className="eyebrow">{eyebrow}</p>
        <h2>{title}</h2>
        {note && <p className="quiet">{note}</p>}
      </div>
      <div className="row">{children}</div>
    </section>
  );
}

function Ending({ event, you }: Seated): ReactNode {
  const { rank = 0, won, lost, drawn } = event.standings.find(({ seat }) => seat === you.seat) ?? {};
  const winners = event.standings.filter((each) => each.rank === 1).map(({ seat }) => nameAt(event, seat));
  const title = winners.length > 1 ? `${winners.join(' and ')} share first place` : `${winners.join()} wins`;
  const hasPlayed = event.rounds.length > 0;
  return (
    <Banner
      eyebrow="Final standings"
      title={
        !hasPlayed ? 'Too few players were left' : rank === 1 && winners.length === 1 ? 'You win the event' : title
      }
      note={hasPlayed && `You are ${ordinal(rank)}: ${won} won, ${lost} lost${drawn ? `, ${drawn} drawn` : ''}.`}
    >
      <Link href="/limited" className="button primary">
        Another event
      </Link>
    </Banner>
  );
}

export function NextStep({ isPlaying, onEdit, ...seated }: NextStepProps): ReactNode {
  const { event, you, token } = seated;
  const { table } = you;
  if (event.stage === 'finished') return <Ending {...seated} />;
  if (!isPlaying) return null;
  const match = event.rounds.at(-1)?.find(({ players }) => players.includes(you.seat));
  const heading = { eyebrow: progressOf(event), title: match ? matchText(event, match, you.seat) : 'Your deck' };
  if (table !== null) {
    const keep = (): void => keepSeat({ table, token, title: heading.title, isOver: false });
    return (
      <Banner {...heading}>
        <Link href={`/t/${table}`} className="button primary" onClick={keep} onAuxClick={keep} onContextMenu={keep}>
          Go to the match
        </Link>
      </Banner>
    );
  }
  const isLast = event.rounds.length === event.roundCount;
  const note =
    isLast || you.isReady ? waitingText(event, you.seat) : holdsUpOthers(event, you.seat) && 'Everyone else is ready.';
  return (
    <Banner {...heading} note={note}>
      {!isLast && (
        <>
          <button type="button" className="button" onClick={onEdit}>
            Change my deck
          </button>
          <ReadyButton {...seated} missing={you.leastCards - you.deck.length} />
        </>
      )}
    </Banner>
  );
}
