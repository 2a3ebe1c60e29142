import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { DeckSummary, NewTable } from '../../protocol/wire/http.ts';
import { PRIVATE_TABLE } from '../../protocol/wire/table-defaults.ts';
import { Card } from '../card/Card.tsx';
import { Failure } from '../controls/Failure.tsx';
import { keptEntries } from '../limited/entries.ts';
import { useGet } from '../net/api.ts';
import { playerName } from '../net/device.ts';
import { keptSeats } from '../net/kept-seats.ts';
import { useSeating } from '../net/seating.ts';
import { CurrentSetNote } from '../sets/SetNote.tsx';
import { WithSet } from '../sets/scope.tsx';
import { BotLevel, useChosenBot } from './BotLevel.tsx';
import { useChosenDeck, useChosenSet } from './chosen-deck.ts';
import { DeckPicker } from './DeckPicker.tsx';
import { NameField } from './NameField.tsx';
import { Page } from './Page.tsx';

const MOST_LISTED = 6;
const OTHER_GAMES = [
  { label: 'Commander', href: '/new?format=commander&seats=4' },
  { label: 'Free-for-all', href: '/new?seats=4' },
  { label: 'Best of three', href: '/new?bestOf=3' },
  { label: 'Design a card', href: '/studio' },
  { label: 'Test a deck', href: '/lab' },
] as const;

function Showpiece({ name }: { name: string }): ReactNode {
  const { data: card } = useGet<WireCard>(`/api/cards/${encodeURIComponent(name)}`);
  return card ? <Card face={card} /> : <div className="awaited" />;
}

/** A creature from each of three decks. */
function Showpieces(): ReactNode {
  const { data: decks } = useGet<DeckSummary[]>('/api/decks');
  const names = (decks ?? [])
    .filter(({ formats }) => formats.includes('casual'))
    .slice(-3)
    .flatMap(({ showpiece }) => showpiece ?? []);
  return (
    <div className="showpieces" aria-hidden="true">
      {[...new Set(names)].map((name) => (
        <Showpiece key={name} name={name} />
      ))}
    </div>
  );
}

function OpenGames(): ReactNode {
  const games = [
    ...keptSeats().map(({ table, title, isOver }) => ({ href: `/t/${table}`, title, isOver })),
    ...keptEntries().map(({ event, title, isOver }) => ({ href: `/limited/${event}`, title, isOver })),
  ].filter(({ isOver }) => !isOver);
  if (games.length === 0) return null;
  return (
    <section className="column">
      <h2 className="eyebrow">Return to a game</h2>
      <ul className="row">
        {games.slice(0, MOST_LISTED).map(({ href, title }) => (
          <li key={href}>
            <Link href={href} className="button">
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HomePage(): ReactNode {
  const deck = useChosenDeck();
  const bot = useChosenBot();
  const set = useChosenSet();
  const { create, isBusy, failure } = useSeating();
  const start = (other: NewTable['others'][number]): void =>
    create({ name: playerName(), deck, others: [other], options: { ...PRIVATE_TABLE, set } });
  return (
    <Page title="">
      <section className="hero">
        <div className="column">
          <h1>Take a seat.</h1>
          <p className="lead">Magic with the rules enforced, in your browser. No account, and nothing to install.</p>
          <div className="row">
            <button
              type="button"
              className="button primary large"
              disabled={isBusy}
              onClick={() => start({ kind: 'bot', bot, deck: 'random' })}
            >
              Play a bot
            </button>
            <button type="button" className="button large" disabled={isBusy} onClick={() => start({ kind: 'person' })}>
              Play a friend
            </button>
          </div>
          <nav className="other-ways" aria-label="Other ways to play">
            {OTHER_GAMES.map(({ label, href }) => (
              <Link key={label} href={href}>
                {label}
              </Link>
            ))}
          </nav>
          <Failure of={failure} />
          <div className="row who-plays">
            <NameField />
            <div className="field">
              <span aria-hidden="true">Difficulty</span>
              <BotLevel />
            </div>
          </div>
        </div>
        <Showpieces />
      </section>
      <OpenGames />
      <CurrentSetNote id={set} />
      <WithSet id={set}>
        <DeckPicker />
      </WithSet>
    </Page>
  );
}
