import { type ComponentProps, lazy, type ReactNode, useId, useState } from 'react';
import type { DeckSummary } from '../../protocol/wire/http.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import { Card } from '../card/Card.tsx';
import { Emblem } from '../card/Emblem.tsx';
import { frameOfColors, LETTER_OF_COLOR } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Loading } from '../controls/Loading.tsx';
import { titleOf } from '../decks/deck.ts';
import { useKeptDecks } from '../decks/kept-decks.ts';
import { prefer, usePreferences } from '../net/device.ts';
import { useChoosing } from './chosen-deck.ts';
import { SavedVerdict } from './SavedVerdict.tsx';

const OwnList = lazy(() => import('./OwnList.tsx'));

export function DeckColors({ colors }: Pick<DeckSummary, 'colors'>): ReactNode {
  return (
    <span className="card-cost">
      {colors.map((color) => (
        <Pip key={color} symbol={LETTER_OF_COLOR[color]} />
      ))}
    </span>
  );
}

/** The inside of a `deck` tile. */
export function DeckFace({ name, colors, about }: Pick<DeckSummary, 'name' | 'colors' | 'about'>): ReactNode {
  return (
    <>
      <span className="deck-art">
        <Emblem name={name} isLand={false} />
      </span>
      <span className="deck-name">
        {name} <DeckColors colors={colors} />
      </span>
      <span className="deck-about">{about}</span>
    </>
  );
}

function DeckList({ deck, onClose }: { deck: DeckSummary; onClose: () => void }): ReactNode {
  const isLand = ({ card }: DeckSummary['cards'][number]): number => Number(card.types.includes('land'));
  return (
    <Dialog title={deck.name} onClose={onClose} wide>
      <ul className="card-grid">
        {deck.commander.map((card) => (
          <li key={card.name}>
            <Card face={card} />
            <span className="copies">Commander</span>
          </li>
        ))}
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
export function DeckPicker({ format = 'casual' }: { format?: string }): ReactNode {
  const { offered, choice, saved, failure } = useChoosing(format);
  const { decks: kept } = useKeptDecks();
  const { deck: preferred } = usePreferences();
  const typed = preferred !== 'random' && 'list' in preferred ? preferred.list : null;
  const isOwn = saved === undefined && typed !== null;
  const [list, setList] = useState(typed ?? '');
  const [isListShown, showList] = useState(false);
  const group = useId();
  const bundled = offered.find(({ id }) => choice !== 'random' && 'bundled' in choice && choice.bundled === id);
  const radio = (deck: DeckChoice, checked: boolean): ComponentProps<'input'> => ({
    type: 'radio',
    name: group,
    checked,
    onChange: () => prefer({ deck, savedDeck: null }),
  });
  const type = (text: string): void => {
    setList(text);
    prefer({ deck: { list: text } });
  };
  return (
    <fieldset className="deck-picker">
      <legend className="eyebrow">Your deck</legend>
      <Failure of={failure} />
      {kept.length > 0 && (
        <div className="saved-decks">
          {kept.map(({ id, deck }) => (
            <label key={id} className="check saved-deck">
              <input type="radio" name={group} checked={id === saved?.id} onChange={() => prefer({ savedDeck: id })} />
              <span>{titleOf(deck)}</span> <DeckColors colors={deck.colors} />
            </label>
          ))}
        </div>
      )}
      {saved && <SavedVerdict key={saved.id} kept={saved} format={format} />}
      <div className="decks">
        {offered.map((deck) => (
          <label key={deck.id} className="deck" style={frameOfColors(deck.colors)}>
            <input {...radio({ bundled: deck.id }, deck === bundled)} />
            <DeckFace {...deck} />
          </label>
        ))}
      </div>
      <div className="row deck-others">
        <label className="check">
          <input {...radio('random', choice === 'random')} /> {kept.length > 0 ? 'A bundled deck' : 'One of these'} at
          random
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
      {isOwn && (
        <Loading>
          <OwnList list={list} format={format} onChange={type} />
        </Loading>
      )}
      {isListShown && bundled && <DeckList deck={bundled} onClose={() => showList(false)} />}
    </fieldset>
  );
}
