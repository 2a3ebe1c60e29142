// What the studio says of a card.
import type { CardDefinition } from '../language/card.ts';
import type { FaceField } from '../language/typed-face.ts';
import type { TypedCard } from './typed-card.ts';

export type Field = FaceField | 'layout' | 'newSubtypes' | 'json';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** An edit of one field of the remark's face. */
export interface Fix extends Span {
  readonly field: Field;
  readonly insert: string;
  /** What to show: the words before the change, the change, and the words after it. */
  readonly shown: readonly [string, string, string];
}

export interface Remark {
  /** A violation's name, or `Unreadable`. Null for a hint, which does not keep the card from being played. */
  readonly violation: string | null;
  readonly face: number;
  readonly field: Field;
  /** The characters of the field that it concerns. */
  readonly span?: Span;
  readonly message: string;
  readonly hint?: string;
  /** The best first. */
  readonly fixes: readonly Fix[];
}

export interface Review {
  /** Null unless the card is right in every part. */
  readonly definition: CardDefinition | null;
  /** As much as is understood, for showing only. */
  readonly sketch: CardDefinition | null;
  /** The definition as a designer would type it, with its generated text. */
  readonly typed: TypedCard | null;
  readonly remarks: readonly Remark[];
}

export const UNREADABLE = 'Unreadable';

export function isFault({ violation }: Remark): boolean {
  return violation !== null;
}
