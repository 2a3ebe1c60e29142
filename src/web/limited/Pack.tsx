import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { Card } from '../card/Card.tsx';
import { usePreferences } from '../net/device.ts';
import { cardsWithin, followArrowKey } from '../pool/arrow-keys.ts';
import { usePeek } from '../pool/Peek.tsx';

interface PackProps {
  /** How many picks came before it. */
  readonly number: number;
  /** None while the pack is with someone else. */
  readonly cards: readonly WireCard[];
  readonly isBusy: boolean;
  readonly waiting: string;
  /** Beside the button that takes a card. */
  readonly note: ReactNode;
  readonly onPick: (number: number, card: WireCard) => void;
}

function isCutShort(button: Element): boolean {
  const text = button.querySelector('.card-text');
  return text === null || text.scrollHeight > text.clientHeight;
}

/** One press chooses a card, and a second takes it. */
export function Pack({ number, cards, isBusy, waiting, note, onPick }: PackProps): ReactNode {
  const area = useRef<HTMLElement>(null);
  const [choice, setChoice] = useState({ number: -1, place: -1 });
  const { cardImages } = usePreferences();
  const peek = usePeek(isCutShort);
  const chosenPlace = choice.number === number ? choice.place : -1;
  const chosen = cards[chosenPlace];
  const followsPick = cards.length > 0 && choice.number >= 0 && choice.number !== number;
  const pick = (): void => {
    if (chosen !== undefined && !isBusy) onPick(number, chosen);
  };

  // The next pack comes into view, and takes the focus that went with the last.
  useEffect(() => {
    const pack = area.current;
    if (!followsPick || pack === null) return;
    if (pack.getBoundingClientRect().top < 0) window.scrollTo(0, 0);
    const { activeElement } = document;
    if (activeElement === document.body || pack.contains(activeElement))
      cardsWithin(pack)[0]?.focus({ preventScroll: true });
  }, [followsPick]);

  return (
    <section ref={area} className="pack" aria-label="Pack" aria-busy={isBusy} data-cards>
      {cards.length === 0 ? (
        <p className="no-cards quiet" role="status">
          {waiting}
        </p>
      ) : (
        <ul key={number}>
          {[...cards.entries()].map(([place, card]) => (
            <li key={place}>
              <button
                type="button"
                data-card={card.name}
                aria-pressed={place === chosenPlace}
                tabIndex={place === Math.max(0, chosenPlace) ? 0 : -1}
                {...peek.on(card, place === chosenPlace ? pick : () => setChoice({ number, place }))}
                onKeyDown={(event) => (event.key === 'i' ? peek.open(card) : followArrowKey(event))}
              >
                <Card face={card} brief={!cardImages} />
                <span className="rarity" data-rarity={card.printings[0]?.rarity}>
                  {place === chosenPlace ? 'Press again to take' : card.printings[0]?.rarity}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {cards.length > 0 && (
        <div className="event-bar">
          <p className="quiet">{note}</p>
          <button type="button" className="button primary" aria-disabled={chosen === undefined} onClick={pick}>
            {chosen === undefined ? 'Choose a card' : `Take ${chosen.name}`}
          </button>
        </div>
      )}
      {peek.shown}
    </section>
  );
}
