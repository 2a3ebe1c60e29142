import { type ReactNode, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { ManaText } from '../card/Mana.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { CardColumns } from './CardColumns.tsx';
import type { Grouping } from './columns.ts';
import { type Copies, countIn, type Pool, sizeOf, withCount, withMore } from './pool.ts';

const MOST_OF_A_BASIC = 40;

interface PoolEditorProps {
  readonly pool: Pool;
  readonly onChange: (pool: Pool) => void;
  /** Lands that the deck may have any number of. They never go to the sideboard. */
  readonly basics?: readonly WireCard[];
  /** The smallest legal deck, to count towards. */
  readonly least?: number;
  readonly sideboardGrouping?: Grouping;
  /** Beside the basic lands. */
  readonly landTools?: ReactNode;
}

function Makeup({ deck, least }: { deck: readonly Copies[]; least: number }): ReactNode {
  const size = sizeOf(deck);
  const lands = deck.filter(({ card }) => card.types.includes('land'));
  const creatures = sizeOf(deck.filter((each) => each.card.types.includes('creature') && !lands.includes(each)));
  return (
    <>
      <strong className="deck-size" data-short={size < least || undefined}>
        {size < least ? `${size} of ${least}` : size} cards
      </strong>{' '}
      creatures {creatures} · other spells {size - creatures - sizeOf(lands)} · lands {sizeOf(lands)}
    </>
  );
}

/** Moves cards between a deck and a sideboard, one copy with each press. */
export function PoolEditor(props: PoolEditorProps): ReactNode {
  const { pool, onChange, basics = [], least = 0, sideboardGrouping, landTools } = props;
  const { deck, sideboard } = pool;
  const [news, setNews] = useState('');
  const move = (card: WireCard, intoDeck: 1 | -1): void => {
    const isFree = intoDeck < 0 && basics.some(({ name }) => name === card.name);
    onChange({
      deck: withMore(deck, card, intoDeck),
      sideboard: isFree ? sideboard : withMore(sideboard, card, -intoDeck),
    });
    setNews(`${card.name} ${intoDeck > 0 ? 'added to' : 'taken from'} the deck, which has ${sizeOf(deck) + intoDeck}.`);
  };
  return (
    <div className="pool-editor">
      <CardColumns
        title="Deck"
        summary={<Makeup deck={deck} least={least} />}
        cards={deck}
        empty="Press a card in the sideboard to add it."
        onPress={(card) => move(card, -1)}
      >
        {basics.length > 0 && (
          <fieldset className="basics">
            <legend className="unseen">Basic lands</legend>
            {basics.map((card) => (
              <span key={card.name} className="basic">
                <span aria-hidden="true">
                  <ManaText text={card.produces.map((letter) => `{${letter}}`).join('')} /> {card.name}
                </span>
                <Stepper
                  label={card.name}
                  value={countIn(deck, card)}
                  min={0}
                  max={MOST_OF_A_BASIC}
                  onChange={(count) => onChange({ deck: withCount(deck, card, count), sideboard })}
                />
              </span>
            ))}
            {landTools}
          </fieldset>
        )}
      </CardColumns>
      <CardColumns
        title="Sideboard"
        cards={sideboard}
        empty="Press a card in the deck to set it aside."
        firstGrouping={sideboardGrouping}
        onPress={(card) => move(card, 1)}
      />
      <p className="pool-hint quiet">
        Press a card to move one copy. To read it, hover, hold or press <kbd>i</kbd>. Arrow keys move among cards.
      </p>
      <p className="unseen" role="status">
        {news}
      </p>
    </div>
  );
}
