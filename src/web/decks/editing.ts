import { useState } from 'react';
import type { DeckCards } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import type { Edit } from './deck.ts';
import { changeDeck } from './kept-decks.ts';
import { fits } from './stored-form.ts';

interface Step {
  readonly said: string;
  readonly before: DeckCards;
  readonly after: string;
}

interface Editing {
  /** With `said`, the edit is announced and can be undone. */
  readonly edit: (edit: Edit, said?: string) => void;
  /** Only while the cards are as that edit left them, so that undoing it loses nothing else. */
  readonly undoable: { readonly said: string; readonly onUndo: () => void } | null;
  readonly refusal: string | null;
}

const textOf = ({ main, sideboard, commander }: DeckCards): string => JSON.stringify([main, sideboard, commander]);

export function useEditing(id: string, cards: DeckCards): Editing {
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const [isTooLarge, setTooLarge] = useState(false);
  const edit: Editing['edit'] = (change, said) =>
    changeDeck(id, ({ cards: before }) => {
      const changed = { cards: change(before) };
      setTooLarge(!fits(changed));
      if (!fits(changed)) return {};
      if (said !== undefined) setSteps([{ said, before, after: textOf(changed.cards) }, ...steps]);
      return changed;
    });
  const [last, ...earlier] = steps;
  const undo = ({ before, after }: Step): void => {
    changeDeck(id, (deck) => (textOf(deck.cards) === after ? { cards: before } : {}));
    setSteps(earlier);
  };
  return {
    edit,
    undoable: last?.after === textOf(cards) ? { said: last.said, onUndo: () => undo(last) } : null,
    refusal: isTooLarge ? `A deck has at most ${WIRE_LIMITS.builderCards} cards in all.` : null,
  };
}
