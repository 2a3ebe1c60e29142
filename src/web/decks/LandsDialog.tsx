import { type ReactNode, useState } from 'react';
import { counted } from '../../input/wording.ts';
import type { Lands } from '../../protocol/wire/decks.ts';
import { ManaText } from '../card/Mana.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { usePost } from '../net/api.ts';
import { useScoped } from '../sets/scope.tsx';
import { copiesOf, type Deck, type Edit, sizeOf, withCopies } from './deck.ts';

const SIZES = [40, 60, 100];
const MOST_OF_ONE = 200;

interface LandsDialogProps {
  readonly deck: Deck;
  readonly onEdit: (edit: Edit, said: string) => void;
  readonly onClose: () => void;
}

export function LandsDialog({ deck: { cards, format }, onEdit, onClose }: LandsDialogProps): ReactNode {
  const [size, setSize] = useState(format === 'commander' ? 100 : format === 'limited' ? 40 : 60);
  const [changed, setChanged] = useState<Readonly<Record<string, number>>>({});
  const { data, failure, isCurrent } = usePost<Lands>(useScoped('/api/decks/lands'), { deck: cards, size });
  const lands = (data ?? []).map(({ card, count }) => ({
    card,
    count: changed[card.name] ?? count,
    now: copiesOf(card.name, cards.main),
  }));
  const edit: Edit = (before) =>
    lands.reduce((after, { card, count }) => withCopies(after, 'main', card.name, count), before);
  const isReady = isCurrent && failure === null;
  const use = (): void => {
    onEdit(edit, `The deck now has ${counted(sizeOf(lands), 'basic land')}.`);
    onClose();
  };
  const footer = (
    <button type="button" className="button primary" disabled={!isReady} onClick={use}>
      Use these lands
    </button>
  );
  return (
    <Dialog title="Basic lands" onClose={onClose} footer={footer}>
      <p className="quiet">
        Suggested from the curve, the colored symbols and the other lands. They take the place of the deck’s basic
        lands.
      </p>
      <label className="listing">
        Deck size
        <select
          value={size}
          onChange={({ target }) => {
            setSize(Number(target.value));
            setChanged({});
          }}
        >
          {SIZES.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
      <Failure of={failure} />
      <ul className="seat-rows">
        {lands.map(({ card, count, now }) => (
          <li key={card.name} className="listing">
            <span>
              <ManaText text={card.produces.map((letter) => `{${letter}}`).join('')} /> {card.name}{' '}
              {now > 0 && <span className="quiet">now {now}</span>}
            </span>
            <Stepper
              label={card.name}
              value={count}
              min={0}
              max={MOST_OF_ONE}
              onChange={(value) => setChanged({ ...changed, [card.name]: value })}
            />
          </li>
        ))}
      </ul>
      <p role="status">
        {isReady && `With these the deck has ${counted(sizeOf([...edit(cards).main, ...cards.commander]), 'card')}.`}
      </p>
    </Dialog>
  );
}
