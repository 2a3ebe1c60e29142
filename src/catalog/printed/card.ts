// What is printed on a card, whichever kind of file told of it.

export interface PrintedFace {
  readonly name: string;
  /** Empty for a face with no mana cost. */
  readonly cost: string;
  readonly typeLine: string;
  /** Colour letters, in any order. */
  readonly colors: readonly string[];
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  readonly text: string;
}

export interface PrintedCard {
  /** With several faces, `Front // Back`. */
  readonly name: string;
  /** Scryfall's word for it. */
  readonly layout?: string;
  readonly faces: readonly PrintedFace[];
  /** The creature types that a designer's card invents. */
  readonly newSubtypes?: readonly string[];
}
