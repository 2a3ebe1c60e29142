import type { CardDefinition, Face } from '../language/card.ts';
import { BASIC_LAND_TYPES } from '../language/subtypes.ts';
import { COLORS, type Color } from '../language/vocabulary.ts';

const LETTERS: Readonly<Record<Color, string>> = { white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' };

function shows(face: Face, color: Color): boolean {
  // Every mana symbol of the rules text is written as one in the abilities, however deep.
  const symbols = JSON.stringify([face.cost, face.abilities]).match(/\{[WUBRG](\/[WUBRG])?\}/g) ?? [];
  return (
    symbols.some((symbol) => symbol.includes(LETTERS[color])) ||
    (face.colors ?? []).includes(color) ||
    (face.subtypes ?? []).includes(BASIC_LAND_TYPES[color])
  );
}

/** CR 903.4, over both faces, with the colours of its basic land types (CR 903.5d). */
export function colorIdentity(card: CardDefinition): Color[] {
  return COLORS.filter((color) => shows(card, color) || (card.back !== undefined && shows(card.back, color)));
}
