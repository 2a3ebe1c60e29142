// What a designer should look at first.
import { type ReactNode, useState } from 'react';
import type { BalanceReport, CardBalance } from '../../protocol/wire/balance.ts';
import { games, percent, whole } from '../lab/figures.ts';

const FIRST_NAMES = 10;

interface CardListProps {
  readonly title: string;
  readonly cards: readonly CardBalance[];
  readonly detail?: (card: CardBalance) => string;
}

function CardList({ title, cards, detail }: CardListProps): ReactNode {
  const [isWhole, showAll] = useState(false);
  return (
    <div className="balance-list">
      <h3 className="eyebrow">
        {title} · {cards.length === 0 ? 'none' : whole(cards.length)}
      </h3>
      {cards.length > 0 && (
        <ul aria-label={title}>
          {cards.slice(0, isWhole ? undefined : FIRST_NAMES).map((card) => (
            <li key={card.name}>
              {card.name} {detail && <small>{detail(card)}</small>}
            </li>
          ))}
        </ul>
      )}
      {cards.length > FIRST_NAMES && (
        <button type="button" className="button small" onClick={() => showAll(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${whole(cards.length)}`}
        </button>
      )}
    </div>
  );
}

export function Standouts({ report: { cards, usualRate } }: { report: BalanceReport }): ReactNode {
  const having = (wanted: CardBalance['standing']): CardBalance[] =>
    cards.filter(({ standing }) => standing === wanted);
  const rate = ({ drawn }: CardBalance): string => percent(drawn);
  return (
    <section className="panel column" aria-label="Cards that stand out">
      <h2>Cards that stand out</h2>
      <p className="quiet lab-about">
        Their whole interval is clear of the win rate of all cards together, {percent({ rate: usualRate })}. Up to one
        card in twenty gets here by chance, so confirm with another seed.
      </p>
      <CardList title="Win more" cards={having('above')} detail={rate} />
      <CardList title="Win less" cards={having('below').reverse()} detail={rate} />
    </section>
  );
}

export function NeverCast({ cards }: Pick<BalanceReport, 'cards'>): ReactNode {
  const having = (wanted: CardBalance['status']): CardBalance[] => cards.filter(({ status }) => status === wanted);
  return (
    <section className="panel column" aria-label="Never cast">
      <h2>Never cast</h2>
      <p className="quiet lab-about">
        A land counts as cast when it is played. Few drafts leave many cards here by chance.
      </p>
      <CardList
        title="In a deck but never cast"
        cards={having('never_cast')}
        detail={({ drawn }) => `drawn in ${games(drawn.games + drawn.noResult)}`}
      />
      <CardList
        title="Never made a deck"
        cards={having('never_in_deck')}
        detail={({ opened }) => `${whole(opened)} opened`}
      />
      <CardList title="Never opened" cards={having('never_opened')} />
    </section>
  );
}

export function Stopped({ stopped }: Pick<BalanceReport, 'stopped'>): ReactNode {
  if (stopped.count === 0) return null;
  return (
    <section className="problem balance-stopped" aria-label="Games without a result">
      <p>
        The rates leave out {games(stopped.count)} without a result.{' '}
        {[...new Set(stopped.games.map(({ problem }) => problem))].slice(0, 3).join(' ')}
      </p>
      {stopped.culprits.map(({ name, count }) => (
        <p key={name}>
          Likely culprit in {games(count)}: <strong>{name}</strong>
        </p>
      ))}
    </section>
  );
}
