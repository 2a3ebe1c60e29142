import { type ComponentProps, lazy, type ReactNode, useId, useState } from 'react';
import type { BundledCards, DeckSummary } from '../../protocol/wire/http.ts';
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
import { useGet } from '../net/api.ts';
import { prefer, usePreferences } from '../net/device.ts';
import { type Choosing, useChoosing, useLacksBundled } from './chosen-deck.ts';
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
  const { data, failure } = useGet<BundledCards>(`/api/decks/${encodeURIComponent(deck.id)}/cards`);
  const isLand = ({ card }: BundledCards['cards'][number]): number => Number(card.types.includes('land'));
  return (
    <Dialog title={deck.name} onClose={onClose} wide>
      <Failure of={failure} />
      <ul className="card-grid">
        {data?.commander.map((card) => (
          <li key={card.name}>
            <Card face={card} />
            <span className="copies">Commander</span>
          </li>
        ))}
        {data?.cards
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

function nameOfChoice({ offered, choice, saved }: Choosing): string {
  if (saved !== undefined) return titleOf(saved.deck);
  if (choice === 'random') return 'a starter deck at random';
  return 'list' in choice ? 'your own list' : (offered.find(({ id }) => id === choice.bundled)?.name ?? choice.bundled);
}

/** For beside a button that takes a seat, where the picker comes after it. */
export function ChosenDeckNote({ format = 'casual' }: { format?: string }): ReactNode {
  return (
    <p className="quiet">
      You bring <b>{nameOfChoice(useChoosing(format))}</b>. Change it below.
    </p>
  );
}

/** The choice is this device's preference, so it stands on every page that asks for a deck. */
export function DeckPicker({ format = 'casual' }: { format?: string }): ReactNode {
  const { offered, choice, saved, failure } = useChoosing(format);
  const { decks: kept } = useKeptDecks();
  const { deck: preferred } = usePreferences();
  const typed = preferred !== 'random' && 'list' in preferred ? preferred.list : null;
  const isOwn = saved === undefined && choice !== 'random' && 'list' in choice;
  const lacksBundled = useLacksBundled(format);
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
      <div className="row deck-others">
        {!lacksBundled && (
          <label className="check">
            <input {...radio('random', choice === 'random')} /> A starter deck at random
          </label>
        )}
        <label className="check">
          <input {...radio({ list }, isOwn)} /> My own list
        </label>
        {lacksBundled && <span className="quiet">No starter deck is legal in this format.</span>}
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
      {!lacksBundled && (
        <div className="decks">
          {offered.map((deck) => (
            <label key={deck.id} className="deck" style={frameOfColors(deck.colors)}>
              <input {...radio({ bundled: deck.id }, deck === bundled)} />
              <DeckFace {...deck} />
            </label>
          ))}
        </div>
      )}
      {isListShown && bundled && <DeckList deck={bundled} onClose={() => showList(false)} />}
    </fieldset>
  );
}
