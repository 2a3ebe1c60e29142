import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Failure } from '../controls/Failure.tsx';
import { Notice, Page } from '../pages/Page.tsx';
import { CurrentSetNote } from '../sets/SetNote.tsx';
import { WithSet } from '../sets/scope.tsx';
import { Charts } from './Charts.tsx';
import { type Deck, SECTION_NAMES, SECTIONS, sizeOf, titleOf } from './deck.ts';
import { keepDeck } from './kept-decks.ts';
import { GridCard } from './Results.tsx';
import { useFaces, useReview, withFaces } from './review.ts';
import { parseFragment } from './share.ts';
import type { Stored } from './stored-form.ts';
import { Legality } from './Verdict.tsx';

const FAULTS = {
  newer: 'This link was made by a newer version of Manafold.',
  damaged: 'This link is damaged or cut short. Ask for it again, and copy all of it.',
} as const;

function SharedDeck({ deck }: { deck: Deck }): ReactNode {
  const [, navigate] = useLocation();
  const { cards, format } = deck;
  const { verdict, failure } = useReview(cards, format);
  const faces = useFaces();
  const place = (name: string): number => {
    const card = faces.get(name);
    return card === undefined || card.types.includes('land') ? Number.MAX_SAFE_INTEGER : card.manaValue;
  };
  return (
    <Page title={titleOf(deck)}>
      <div className="panels">
        <div className="column">
          <p className="quiet">Someone shared this deck. Keep it on this device to play it or change it.</p>
          <p>
            <button
              type="button"
              className="button primary"
              onClick={() => navigate(`/decks/${keepDeck({ ...deck, report: null })}`)}
            >
              Keep this deck
            </button>
          </p>
          <CurrentSetNote id={deck.set} />
          <Failure of={failure} />
          <Legality verdict={verdict} format={format} />
        </div>
        <div className="panel">
          <Charts cards={withFaces([...cards.commander, ...cards.main], faces)} />
        </div>
      </div>
      {SECTIONS.filter((section) => cards[section].length > 0).map((section) => (
        <section key={section} className="column" aria-label={SECTION_NAMES[section]}>
          <h2>
            {SECTION_NAMES[section]} <span className="quiet">{sizeOf(cards[section])}</span>
          </h2>
          <ul className="card-grid found">
            {cards[section]
              .toSorted((a, b) => place(a.name) - place(b.name))
              .map(({ name, count }) => {
                const card = faces.get(name);
                return card === undefined ? (
                  <li key={name}>
                    <span className="faceless">{name}</span>
                    <span className="copies">× {count}</span>
                  </li>
                ) : (
                  <GridCard key={name} card={card}>
                    × {count}
                  </GridCard>
                );
              })}
          </ul>
        </section>
      ))}
    </Page>
  );
}

/** Opening a link stores nothing. */
export function SharedPage(): ReactNode {
  const fragment = useLocationProperty(() => location.hash.slice(1));
  const [stored, setStored] = useState<Stored | null>(null);
  useEffect(() => void parseFragment(fragment).then(setStored), [fragment]);
  if (stored === null) return null;
  if ('fault' in stored) return <Notice title="This deck cannot be opened">{FAULTS[stored.fault]}</Notice>;
  return (
    <WithSet id={stored.deck.set}>
      <SharedDeck deck={stored.deck} />
    </WithSet>
  );
}
