import type { Body } from './ability.ts';
import type { ManaText } from './mana.ts';

export const CARD_FORMAT_VERSION = 1;

export interface Face extends Body {
  readonly name: string;
  readonly cost?: ManaText;
}

/** One card file. */
export interface CardDefinition extends Face {
  readonly $schema?: string;
  readonly version: typeof CARD_FORMAT_VERSION;
  /** The back face of a transforming card. */
  readonly back?: Face;
  /** Creature types that this card invents, so that any other unknown subtype is a misspelling. */
  readonly new_subtypes?: readonly string[];
}
