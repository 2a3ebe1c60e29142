// The studio's reader, for a program.
import type { CardDefinition, Layout } from '../language/card.ts';
import type { TypedFace } from '../language/typed-face.ts';
import type { Remark } from './review.ts';
import { reviewTyped } from './review-typed.ts';

export interface WrittenFace {
  readonly name: string;
  /** Like `{1}{R}`, or `1R`. */
  readonly cost?: string;
  readonly typeLine: string;
  /** An ability to a line. `~` stands for the name. */
  readonly text?: string;
  readonly power?: string | number;
  readonly toughness?: string | number;
  readonly loyalty?: string | number;
  /** The letters of a colour indicator. */
  readonly colors?: string;
}

export interface WrittenCard extends WrittenFace {
  readonly back?: WrittenFace;
  /** How the two faces belong together. Without it, the card transforms. */
  readonly layout?: Layout;
  /** Invented creature types that the text names. */
  readonly newSubtypes?: readonly string[];
}

export interface CardReading {
  /** Null unless every word was read and the card is valid. */
  readonly definition: CardDefinition | null;
  /** One without a `violation` is only advice. `face` is 0 or 1, and `span` is within the field. */
  readonly remarks: readonly Omit<Remark, 'fixes'>[];
}

function typedFace(face: WrittenFace): TypedFace {
  const field = (name: keyof WrittenFace): string => `${face[name] ?? ''}`;
  return {
    name: field('name'),
    cost: field('cost'),
    typeLine: field('typeLine'),
    text: field('text'),
    power: field('power'),
    toughness: field('toughness'),
    loyalty: field('loyalty'),
    colors: field('colors'),
  };
}

/** Makes a definition of a card in Magic's English, or says what keeps it from being one. */
export function readCard({ back, layout, newSubtypes = [], ...front }: WrittenCard): CardReading {
  const { definition, remarks } = reviewTyped({
    layout: back === undefined ? 'normal' : (layout ?? 'transform'),
    faces: (back === undefined ? [front] : [front, back]).map(typedFace),
    newSubtypes: newSubtypes.join(' '),
  });
  return { definition, remarks: remarks.map(({ fixes: _, ...remark }) => remark) };
}
