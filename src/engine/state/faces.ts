// CR 709, 712 and 715: the characteristics of cards with two faces or halves.
import type { CardDefinition, Face } from '../../language/card.ts';
import type { Characteristics } from './characteristics.ts';
import { copyCharacteristics, printedOn } from './characteristics.ts';
import { memoised } from './memo.ts';
import type { Piece } from './object.ts';

/** A split card is both its halves, except on the stack (CR 709.4). Any other card is its front. */
export const valuesOfCard = memoised((card: CardDefinition): Characteristics => {
  const { back, layout } = card;
  if (layout !== 'split' || back === undefined) return printedOn(card);
  const both = <T>(of: (half: Face) => readonly T[] | undefined): T[] => [
    ...new Set([card, back].flatMap((half) => of(half) ?? [])),
  ];
  return printedOn({
    name: `${card.name} // ${back.name}`,
    cost: `${card.cost ?? ''}${back.cost ?? ''}` || undefined,
    supertypes: both((half) => half.supertypes),
    types: both((half) => half.types),
    subtypes: both((half) => half.subtypes),
    abilities: both((half) => half.abilities),
  });
});

/** Null unless the card is double-faced. A back face that is not modal has the mana value of its front (CR 712.8e). */
export const backOf = memoised((card: CardDefinition): Characteristics | null => {
  if (card.back === undefined || card.layout === 'split' || card.layout === 'adventure') return null;
  if (card.layout === 'modal') return printedOn(card.back);
  const back = copyCharacteristics(printedOn(card.back));
  back.manaValue = printedOn(card).manaValue;
  return back;
});

/** What a card or a token has on its other side. */
export function reverseOf({ card, printed }: Piece): Characteristics | null {
  return card === null ? (printed.reverse ?? null) : backOf(card);
}

/** The faces that its owner may choose between in playing it, or null if there is only its front. */
export const playableFaces = memoised((card: CardDefinition): readonly Characteristics[] | null =>
  card.layout === undefined || card.back === undefined ? null : [printedOn(card), printedOn(card.back)],
);
