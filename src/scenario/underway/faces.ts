// The face that an object shows, as reading and writing a position both work it out.
import type { PlacedObject } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import type { Face } from '../../language/card.ts';
import type { Characteristics } from '../schema/embedded.ts';

/** In place of a card's name, one that the writer could not see. */
export const UNKNOWN = 'unknown';

export const BLANK_FACE: Face = { name: '', types: [] };

/** CR 708.2a */
export const FACE_DOWN: Face = { name: '', types: ['creature'], power: 2, toughness: 2 };

export function printedFace({
  what,
  transformed,
  second,
}: Pick<PlacedObject, 'what' | 'transformed' | 'second'>): Face {
  if ('card' in what) return ((transformed || second) && what.card.back) || what.card;
  if ('token' in what && transformed && 'back' in what.token && what.token.back) return what.token.back;
  if ('token' in what) return { ...what.token, name: what.token.name ?? what.token.subtypes?.join(' ') ?? '' };
  if ('emblem' in what) return { name: 'Emblem', types: [], abilities: what.emblem };
  return 'copy' in what ? what.copy : BLANK_FACE;
}

export function shownFace(object: PlacedObject): Face {
  return object.as ?? printedFace(object);
}

export function withCharacteristics(face: Face, changes: Characteristics = {}): Face {
  const { name = face.name, types = face.types, cost = face.cost } = changes;
  return { ...face, ...changes, name, types, cost: cost === 'none' ? undefined : cost };
}

/** A face on which to count the abilities that a keyword or a chapter stands for. */
export function faceWith(keyword: Ability): Face {
  return { name: 'That keyword', types: [], abilities: [keyword] };
}
