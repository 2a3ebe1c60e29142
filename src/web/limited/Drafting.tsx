import './draft.css';
import type { ReactNode } from 'react';
import { COLORS } from '../../language/vocabulary.ts';
import { LETTER_OF_COLOR } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';
import { Charts } from '../decks/Charts.tsx';
import { CardColumns } from '../pool/CardColumns.tsx';
import { type Copies, sizeOf } from '../pool/pool.ts';
import type { Seated } from './connection.ts';
import { copiesOf } from './copies.ts';
import { Pack } from './Pack.tsx';
import { waitingText } from './words.ts';

const HINT = 'Press a card twice to take it. Hover or hold to read all of it.';

/** The seats as they are seen from mine, which is in the middle: the next seat is to my left. */
function Circle({ event: { seats }, you }: Seated): ReactNode {
  const order = seats.map((_, place) => (you.seat + (3 * seats.length) / 2 - 1 - place) % seats.length);
  return (
    <ol className="draft-circle" data-passes={you.pack?.passes} aria-label="Seats, from left to right">
      {order.map((seat) => {
        const { name, kind, packs = 0, isConnected, hasDropped } = seats[seat] ?? {};
        const isAway = kind === 'person' && !isConnected && !hasDropped;
        return (
          <li key={seat} aria-current={seat === you.seat || undefined} data-kind={kind}>
            <bdi>{seat === you.seat ? 'You' : name}</bdi>
            {isAway && <small>away</small>}
            <span className="draft-packs" data-none={packs === 0 || undefined}>
              {packs}
              <span className="unseen"> {packs === 1 ? 'pack' : 'packs'}</span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** My picks by colour, in view while the picks themselves are not. */
function Leanings({ picks }: { picks: readonly Copies[] }): ReactNode {
  return (
    <span className="leanings">
      Your picks
      {COLORS.map((color) => (
        <span key={color}>
          <Pip symbol={LETTER_OF_COLOR[color]} /> {sizeOf(picks.filter(({ card }) => card.colors.includes(color)))}
        </span>
      ))}
    </span>
  );
}

export function Drafting(seated: Seated): ReactNode {
  const { event, you, cards, pending, send } = seated;
  const { pack } = you;
  const picks = copiesOf(you.pool, cards);
  return (
    <>
      <div className="draft-head">
        <h2 aria-live="polite">
          {pack === null ? 'No more picks' : `Pack ${pack.round}, pick ${pack.pick}`}{' '}
          {pack !== null && <small className="passing">passing {pack.passes}</small>}
        </h2>
        <Circle {...seated} />
      </div>
      <Pack
        number={pack?.number ?? -1}
        cards={pack?.cards?.flatMap((name) => cards.get(name) ?? []) ?? []}
        isBusy={pending.some((request) => request.type === 'pick' && request.number === pack?.number)}
        waiting={waitingText(event, you.seat)}
        note={picks.length === 0 ? HINT : <Leanings picks={picks} />}
        onPick={(number, { name }) => send({ type: 'pick', number, card: name })}
      />
      <CardColumns title="Your picks" cards={picks} empty="The cards that you take will lie here.">
        {picks.length > 0 && <Charts cards={picks} />}
      </CardColumns>
    </>
  );
}
