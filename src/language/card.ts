import type { Body } from './ability.ts';
import type { ManaText } from './mana.ts';

export const CARD_FORMAT_VERSION = 1;

export interface Face extends Body {
  readonly name: string;
  readonly cost?: ManaText;
}

/** CR 712.3, 715 and 709. An Omen is laid out as an Adventure. */
export const LAYOUTS = ['modal', 'adventure', 'split'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** One card file. */
export interface CardDefinition extends Face {
  readonly $schema?: string;
  readonly version: typeof CARD_FORMAT_VERSION;
  /** Its second face or half. */
  readonly back?: Face;
  /** How the two are joined. Default: the front transforms into the back. */
  readonly layout?: Layout;
  /** Creature and planeswalker types that this card invents, so that any other unknown subtype is a misspelling. */
  readonly new_subtypes?: readonly string[];
}
