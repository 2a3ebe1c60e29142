import { type ReactNode, useState } from 'react';
import { Charts } from '../decks/Charts.tsx';
import { PoolEditor } from '../pool/PoolEditor.tsx';
import { sizeOf } from '../pool/pool.ts';
import type { Seated } from './connection.ts';
import { copiesOf, namesOf } from './copies.ts';
import { ReadyButton } from './ReadyButton.tsx';
import { holdsUpOthers, shortageText, waitingText } from './words.ts';

export function Building({ onBack, ...seated }: Seated & { onBack?: () => void }): ReactNode {
  const { event, you, cards, pending, send } = seated;
  /** The deck that a suggestion has just replaced. */
  const [former, setFormer] = useState<string[]>([]);
  const [isSuggested, setSuggested] = useState(false);
  // Each change is shown before the server has stored it.
  const names = pending.flatMap((request) => (request.type === 'deck' ? [request.cards] : [])).at(-1) ?? you.deck;
  const deck = copiesOf(names, cards);
  const sideboard = copiesOf(you.pool, cards, names).filter(({ card }) => !you.basics.includes(card.name));
  const lands = sizeOf(deck.filter(({ card }) => card.types.includes('land')));
  const spells = names.length - lands;
  const aside = holdsUpOthers(event, you.seat) ? 'everyone else is ready' : 'saved as you go';
  const shortage = isSuggested && pending.length === 0 ? shortageText(spells, lands) : null;
  const setDeck = (next: string[]): void => {
    setFormer([]);
    setSuggested(false);
    send({ type: 'deck', cards: next });
  };
  const suggest = (what: 'deck' | 'lands'): void => {
    setFormer(what === 'deck' ? names : []);
    setSuggested(what === 'deck');
    send({ type: 'suggest', what });
    // The browser would keep the sideboard in place, and the new deck would grow out of sight above it.
    if (what === 'deck') scrollTo(0, 0);
  };

  return (
    <div className="building">
      {shortage !== null && (
        <p className="event-notice" role="alert">
          {shortage}
        </p>
      )}
      <PoolEditor
        pool={{ deck, sideboard }}
        onChange={(pool) => setDeck(namesOf(pool.deck))}
        basics={you.basics.flatMap((name) => cards.get(name) ?? [])}
        least={you.leastCards}
        sideboardGrouping="color"
        landTools={
          <button type="button" className="button" onClick={() => suggest('lands')}>
            Suggest lands
          </button>
        }
      />
      {deck.length > 0 && (
        <div className="panel">
          <Charts cards={deck} />
        </div>
      )}
      <div className="event-bar">
        <p className="quiet" role="status">
          {you.isReady ? waitingText(event, you.seat) : `Spells ${spells} · lands ${lands} · ${aside}`}
        </p>
        {onBack && (
          <button type="button" className="button" onClick={onBack}>
            Standings
          </button>
        )}
        <button
          type="button"
          className="button"
          onClick={() => (former.length > 0 ? setDeck(former) : suggest('deck'))}
        >
          {former.length > 0 ? 'Undo suggestion' : 'Suggest a deck'}
        </button>
        <ReadyButton {...seated} missing={you.leastCards - names.length} />
      </div>
    </div>
  );
}
