import type { CardDefinition, Face } from '../language/card.ts';
import { BASIC_LAND_TYPES } from '../language/subtypes.ts';
import { COLORS, type Color } from '../language/vocabulary.ts';

const LETTERS: Readonly<Record<Color, string>> = { white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' };
/** Plain, hybrid and Phyrexian: `{G}`, `{G/U}`, `{2/G}`, `{G/P}`, `{G/U/P}`. */
const MANA_SYMBOL = /\{[2WUBRGC](\/[WUBRGP])*\}/g;

function shows(face: Face, color: Color): boolean {
  // Every mana symbol of the rules text is written as one in the abilities, however deep.
  const symbols = JSON.stringify([face.cost, face.abilities]).match(MANA_SYMBOL) ?? [];
  return (
    symbols.some((symbol) => symbol.includes(LETTERS[color])) ||
    (face.colors ?? []).includes(color) ||
    (face.subtypes ?? []).includes(BASIC_LAND_TYPES[color])
  );
}

/** CR 903.4, over every face (CR 903.4d, 903.4e), with the colours of its basic land types (CR 903.5d). */
export function colorIdentity(card: CardDefinition): Color[] {
  const faces = card.back === undefined ? [card] : [card, card.back];
  return COLORS.filter((color) => faces.some((face) => shows(face, color)));
}
