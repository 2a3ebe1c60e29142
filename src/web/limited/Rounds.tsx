import './rounds.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { OwnEntry, WireEvent, WirePairing } from '../../protocol/wire/limited.ts';
import { CardColumns } from '../pool/CardColumns.tsx';
import type { Seated } from './connection.ts';
import { copiesOf } from './copies.ts';
import { KeepDeck } from './KeepDeck.tsx';
import { NextStep, type NextStepProps } from './NextStep.tsx';
import { Standings } from './Standings.tsx';
import { nameAt } from './words.ts';

function Pairing({ event, pairing, you }: { event: WireEvent; pairing: WirePairing; you: OwnEntry }): ReactNode {
  const { players, result } = pairing;
  const watched = you.watchable.find((match) => match.players.join() === players.join());
  const [first, second] = players.map((seat) => {
    const Name = result?.winner === seat ? 'strong' : 'span';
    return (
      <Name key={seat}>
        <bdi>{nameAt(event, seat)}</bdi>
      </Name>
    );
  });
  const score = second === undefined ? 'bye' : (result?.wins.join('–') ?? 'playing');
  return (
    <li className="pairing" aria-current={players.includes(you.seat) || undefined}>
      {first}{' '}
      <span className="pairing-score" data-live={result === null || undefined}>
        {watched === undefined ? (
          score
        ) : (
          <Link
            href={`/t/${watched.table}#watch=${watched.watchKey}`}
            className="button small"
            aria-label={`Watch ${players.map((seat) => nameAt(event, seat)).join(' against ')}`}
          >
            Watch
          </Link>
        )}
      </span>{' '}
      {second}
    </li>
  );
}

function Pairings({ event, you }: Seated): ReactNode {
  return (
    <div className="panel column">
      {[...event.rounds.entries()].reverse().map(([index, pairings]) => (
        <section key={index} className="round">
          <h2 className="eyebrow">Round {index + 1}</h2>
          <ul>
            {pairings.map((pairing) => (
              <Pairing key={pairing.players.join()} event={event} pairing={pairing} you={you} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function Rounds(props: NextStepProps): ReactNode {
  const { event, you, cards } = props;
  return (
    <>
      <NextStep {...props} />
      <div className="rounds">
        <Standings event={event} you={you.seat} />
        {event.rounds.length > 0 && <Pairings {...props} />}
      </div>
      {you.deck.length > 0 && (
        <CardColumns title="Your deck" cards={copiesOf(you.deck, cards)} empty="">
          <KeepDeck {...props} />
        </CardColumns>
      )}
    </>
  );
}
