import { type ReactNode, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { Check } from '../controls/Check.tsx';
import { CardSearch } from './CardSearch.tsx';
import { copiesOf, type Deck, type Edit, type Section, withMore } from './deck.ts';
import { useLearning } from './review.ts';

/** Only which cards to offer the button for. The server says whether one may lead. */
export function isLegend({ typeLine, printedPower }: WireCard): boolean {
  return typeLine.includes('Legendary') && printedPower !== null;
}

interface AddCardsProps {
  readonly deck: Deck;
  readonly hasCommander: boolean;
  /** The search for what the deck may hold. */
  readonly allowed: string;
  readonly onEdit: (edit: Edit) => void;
}

export function AddCards({ deck, hasCommander, allowed, onEdit }: AddCardsProps): ReactNode {
  const [isNarrowed, setNarrowed] = useState(true);
  const [said, say] = useState('');
  const learnFaces = useLearning();
  const { cards } = deck;
  const add = (card: WireCard, section: Section, more = 1): void => {
    learnFaces([{ name: card.name, card }]);
    onEdit((before) => withMore(before, section, card.name, more));
    say(`${card.name}: ${Math.max(0, copiesOf(card.name, cards[section]) + more)} in ${section}`);
  };
  const actions = (card: WireCard): ReactNode => {
    const { name } = card;
    const [inDeck, aside] = [copiesOf(name, cards.main), copiesOf(name, cards.sideboard)];
    const mayLead = hasCommander && isLegend(card) && copiesOf(name, cards.commander) === 0;
    return (
      <>
        <span className="tally" data-some={inDeck > 0 || undefined}>
          <button
            type="button"
            aria-label={`Take out ${name}`}
            aria-disabled={inDeck === 0}
            onClick={() => add(card, 'main', -1)}
          >
            −
          </button>
          <span>{inDeck}</span>
          <button type="button" aria-label={`Add ${name}`} onClick={() => add(card, 'main')}>
            +
          </button>
        </span>
        {mayLead ? (
          <button type="button" className="button small" onClick={() => add(card, 'commander')}>
            Lead <span className="unseen">with {name} as commander</span>
          </button>
        ) : (
          <button type="button" className="button small" onClick={() => add(card, 'sideboard')}>
            Side{aside > 0 && ` ${aside}`} <span className="unseen">{name}</span>
          </button>
        )}
      </>
    );
  };
  const options = (
    <Check checked={isNarrowed} onChange={setNarrowed}>
      Only cards that this deck may hold
    </Check>
  );
  return (
    <section className="add-cards" aria-label="Add cards">
      <CardSearch
        within={isNarrowed ? allowed : ''}
        options={options}
        actions={actions}
        onEnter={(card) => add(card, 'main')}
      />
      <p className="unseen" aria-live="polite">
        {said}
      </p>
    </section>
  );
}
