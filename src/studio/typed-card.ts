// A card as a designer types it.
import { tidyCard } from '../catalog/import/tidy-card.ts';
import type { PrintedCard } from '../catalog/printed/card.ts';
import type { CardDefinition, Face, Layout } from '../language/card.ts';
import { MANA_LETTERS } from '../language/mana.ts';
import type { TypedFace } from '../language/typed-face.ts';
import { COLORS } from '../language/vocabulary.ts';
import { printCard, printTypeLine } from '../text/index.ts';

export interface TypedCard {
  readonly layout: 'normal' | 'transform' | Layout;
  /** One for the layout `normal`, and otherwise two. */
  readonly faces: readonly TypedFace[];
  /** Invented creature types that the text names, apart by commas or spaces. */
  readonly newSubtypes: string;
}

/** Stands in for a missing name, so that the rest can be judged. */
const UNNAMED = 'Unnamed';
const SELF = '~';

export function untidiedOf({ layout, faces, newSubtypes }: TypedCard): PrintedCard {
  const printed = faces.map((face) => ({
    ...face,
    name: face.name.trim() || UNNAMED,
    colors: face.colors.match(/\w/g) ?? [],
  }));
  return {
    name: printed.map(({ name }) => name).join(' // '),
    layout: layout === 'modal' ? 'modal_dfc' : layout,
    faces: printed,
    newSubtypes: newSubtypes.match(/[^\s,]+/g) ?? [],
  };
}

export function printedOf(typed: TypedCard): PrintedCard {
  return tidyCard(untidiedOf(typed));
}

export function facesOf(card: CardDefinition): Face[] {
  return card.back === undefined ? [card] : [card, card.back];
}

/** It calls itself ~, so that it can be renamed. */
function typedFace(face: Face): TypedFace {
  return {
    name: face.name,
    cost: face.cost ?? '',
    typeLine: printTypeLine(face),
    power: `${face.power ?? ''}`,
    toughness: `${face.toughness ?? ''}`,
    loyalty: `${face.loyalty ?? ''}`,
    colors: (face.colors ?? []).map((color) => MANA_LETTERS[COLORS.indexOf(color)]).join(''),
    text: printCard({ ...face, name: SELF }),
  };
}

/** Null for one of the few valid cards that the grammar cannot say. */
export function typedOf(card: CardDefinition): TypedCard | null {
  try {
    return {
      layout: card.back === undefined ? 'normal' : (card.layout ?? 'transform'),
      faces: facesOf(card).map(typedFace),
      newSubtypes: card.new_subtypes?.join(', ') ?? '',
    };
  } catch {
    return null;
  }
}
