import type { Face } from '../../language/card.ts';
import { MANA_LETTERS, manaColors, manaLetters, parseMana } from '../../language/mana.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { printTypeLine } from '../../text/index.ts';
import type { PrintedFace } from '../printed/card.ts';

/** Everything but the rules text, as one line that can be compared and shown. */
export function printedCharacteristics(face: Omit<PrintedFace, 'text'>): string {
  const colors = MANA_LETTERS.filter((letter) => face.colors.includes(letter)).join('');
  const size = (face.power ?? face.toughness) === undefined ? '' : `${face.power}/${face.toughness}`;
  const loyalty = face.loyalty === undefined ? '' : `loyalty ${face.loyalty}`;
  return [face.name, face.cost, face.typeLine, colors || 'colorless', size, loyalty].filter(Boolean).join(' | ');
}

export function definedCharacteristics(face: Face): string {
  // CR 202.2: the colours of the mana cost and of the colour indicator.
  const ofCost = face.cost === undefined ? [] : manaLetters(manaColors(parseMana(face.cost)));
  const indicated = MANA_LETTERS.filter((_, index) => face.colors?.some((color) => color === COLORS[index]));
  return printedCharacteristics({
    name: face.name,
    cost: face.cost ?? '',
    typeLine: printTypeLine(face),
    colors: [...ofCost, ...indicated],
    power: face.power?.toString(),
    toughness: face.toughness?.toString(),
    loyalty: face.loyalty?.toString(),
  });
}
