import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { BLANK } from '../decks/deck.ts';
import { keepDeck } from '../decks/kept-decks.ts';
import type { Copies } from '../pool/pool.ts';
import type { Seated } from './connection.ts';
import { copiesOf } from './copies.ts';
import { titleOf } from './words.ts';

function entriesOf(copies: readonly Copies[]): { name: string; count: number }[] {
  return copies.map(({ card, count }) => ({ name: card.name, count }));
}

/** Copies the deck to the builder, where it can be exported, or played after the event. */
export function KeepDeck({ event, you, cards }: Seated): ReactNode {
  const [id, setId] = useState<string | null>(null);
  const keep = (): void => {
    const main = entriesOf(copiesOf(you.deck, cards));
    const sideboard = entriesOf(copiesOf(you.pool, cards, you.deck)).filter(({ name }) => !you.basics.includes(name));
    const name = titleOf(event).slice(0, WIRE_LIMITS.deckNameLength);
    const deck = { ...BLANK, name, format: 'limited', cards: { main, sideboard, commander: [] } };
    setId(keepDeck({ ...deck, set: event.customSet?.id }));
  };
  return (
    <p className="row">
      <button type="button" className="button small" aria-disabled={id !== null} onClick={() => id === null && keep()}>
        Keep this deck
      </button>
      <span className="quiet" role="status">
        {id !== null && (
          <>
            It is in <Link href={`/decks/${id}`}>your decks</Link>.
          </>
        )}
      </span>
    </p>
  );
}
