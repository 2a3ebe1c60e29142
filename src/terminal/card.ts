import type { CardDefinition, Face } from '../language/card.ts';
import { backOf } from '../protocol/faces.ts';
import { faceText } from '../protocol/rules-text.ts';
import { ROLE_NAMES } from '../protocol/wire/words.ts';
import { printTypeLine } from '../text/index.ts';
import { indented, type Line, styled } from './ink.ts';

function drawFace(face: Face, width: number): Line[] {
  const { name, cost, power, toughness, loyalty } = face;
  const size = power === undefined ? (loyalty === undefined ? '' : `Loyalty ${loyalty}`) : `${power}/${toughness}`;

  return [
    [styled('bold', name), cost === undefined ? '' : ` ${cost}`],
    styled('dim', printTypeLine(face)),
    ...faceText(face).flatMap((line) => indented(line, 0, width)),
    ...(size === '' ? [] : [styled('bold', size)]),
  ];
}

/** A card as it is printed. */
export function drawCard(card: CardDefinition, width: number): Line[] {
  const back = backOf(card);
  return [
    ...drawFace(card, width),
    ...(back === null ? [] : ['', styled('dim', `${ROLE_NAMES[back.role]}:`), ...drawFace(back.face, width)]),
  ];
}
