import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import type { DeckSummary } from '../../protocol/wire/http.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import { Card } from '../card/Card.tsx';
import { Emblem } from '../card/Emblem.tsx';
import { frameOfColors, LETTER_OF_COLOR } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useGet } from '../net/api.ts';
import { prefer, usePreferences } from '../net/device.ts';
import { OwnList } from './OwnList.tsx';

export function DeckColors({ colors }: Pick<DeckSummary, 'colors'>): ReactNode {
  return (
    <span className="card-cost">
      {colors.map((color) => (
        <Pip key={color} symbol={LETTER_OF_COLOR[color]} />
      ))}
    </span>
  );
}

function DeckList({ deck, onClose }: { deck: DeckSummary; onClose: () => void }): ReactNode {
  const isLand = ({ card }: DeckSummary['cards'][number]): number => Number(card.types.includes('land'));
  return (
    <Dialog title={deck.name} onClose={onClose} wide>
      <ul className="card-grid">
        {deck.cards
          .toSorted((a, b) => isLand(a) - isLand(b) || a.card.manaValue - b.card.manaValue)
          .map(({ count, card }) => (
            <li key={card.name}>
              <Card face={card} />
              <span className="copies">{count} in the deck</span>
            </li>
          ))}
      </ul>
    </Dialog>
  );
}

/** The choice is this device's preference, so it stands on every page that asks for a deck. */
export function DeckPicker(_props: { format?: string }): ReactNode {
  const { data: decks, failure } = useGet<DeckSummary[]>('/api/decks');
  const { deck: chosen } = usePreferences();
  const [list, setList] = useState(typeof chosen === 'object' && 'list' in chosen ? chosen.list : '');
  const [isListShown, showList] = useState(false);
  const group = useId();
  const bundled = decks?.find(({ id }) => typeof chosen === 'object' && 'bundled' in chosen && chosen.bundled === id);
  const isOwn = typeof chosen === 'object' && 'list' in chosen;
  const radio = (deck: DeckChoice, checked: boolean): ComponentProps<'input'> => ({
    type: 'radio',
    name: group,
    checked,
    onChange: () => prefer({ deck }),
  });
  const type = (text: string): void => {
    setList(text);
    prefer({ deck: { list: text } });
  };
  return (
    <fieldset className="deck-picker">
      <legend className="eyebrow">Your deck</legend>
      <Failure of={failure} />
      <div className="decks">
        {decks?.map((deck) => (
          <label key={deck.id} className="deck" style={frameOfColors(deck.colors)}>
            <input {...radio({ bundled: deck.id }, deck === bundled)} />
            <span className="deck-art">
              <Emblem name={deck.name} isLand={false} />
            </span>
            <span className="deck-name">
              {deck.name} <DeckColors colors={deck.colors} />
            </span>
            <span className="deck-about">{deck.about}</span>
          </label>
        ))}
      </div>
      <div className="row deck-others">
        <label className="check">
          <input {...radio('random', chosen === 'random')} /> One of these at random
        </label>
        <label className="check">
          <input {...radio({ list }, isOwn)} /> My own list
        </label>
        {bundled && (
          <button type="button" className="button small" onClick={() => showList(true)}>
            See the cards in {bundled.name}
          </button>
        )}
      </div>
      {isOwn && <OwnList list={list} onChange={type} />}
      {isListShown && bundled && <DeckList deck={bundled} onClose={() => showList(false)} />}
    </fieldset>
  );
}
