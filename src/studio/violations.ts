// The validator speaks of paths in JSON. A designer who types a card is told of fields and paragraphs.

import { suggest } from '../input/suggest.ts';
import type { Face } from '../language/card.ts';
import { SUBTYPES } from '../language/subtypes.ts';
import type { TypedFace } from '../language/typed-face.ts';
import type { Finding } from '../language/violation.ts';
import { type FaceRemark, replacing } from './face-remarks.ts';
import type { Field, Fix } from './review.ts';

const FIELDS: ReadonlyMap<unknown, Field> = new Map([
  ['name', 'name'],
  ['cost', 'cost'],
  ['supertypes', 'typeLine'],
  ['types', 'typeLine'],
  ['subtypes', 'typeLine'],
  ['colors', 'colors'],
  ['power', 'power'],
  ['toughness', 'toughness'],
  ['loyalty', 'loyalty'],
  ['abilities', 'text'],
  ['new_subtypes', 'newSubtypes'],
]);

/** In place of hints that say what JSON to write. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/"kind": "spell"/, 'Write what it does, such as "Draw two cards."'],
  [/"kind": "enchant"/, 'Begin with a line such as "Enchant creature".'],
  [/"kind": "chapter"/, 'Write them like "I, II - Scry 1."'],
  [/"defining"/, 'Add a line such as "~\'s power is equal to the number of lands you control."'],
  [/"new_subtypes"/, 'Only creature and planeswalker types can be invented.'],
];

function fixesFor({ violation, path: [key, index], hint }: Finding, face: Face, typed: TypedFace): Fix[] {
  const subtype = key === 'subtypes' && typeof index === 'number' ? face.subtypes?.[index] : undefined;
  if (violation === 'UnknownSubtype' && subtype !== undefined) {
    const meant = suggest(subtype, Object.values(SUBTYPES).flat());
    return [...(meant === undefined || meant === subtype ? [] : [meant]), ''].flatMap((insert) =>
      replacing(typed, 'typeLine', subtype, insert),
    );
  }
  const isSurplus = hint.startsWith('Leave it out');
  if (!isSurplus || (key !== 'cost' && key !== 'power' && key !== 'toughness' && key !== 'loyalty')) return [];
  return [{ field: key, from: 0, to: typed[key].length, insert: '', shown: ['', `Leave out the ${key}`, ''] }];
}

/** The finding's path starts at the face. */
export function remarkOn(finding: Finding, face: Face, typed: TypedFace): FaceRemark {
  const { violation, path, message, hint } = finding;
  const [, reworded] = HINTS.find(([pattern]) => pattern.test(hint)) ?? [];
  return {
    violation,
    field: FIELDS.get(path[0]) ?? 'layout',
    message,
    hint: reworded ?? (/[{[] ?"|"[a-z_]+"/.test(hint) ? undefined : hint),
    fixes: fixesFor(finding, face, typed),
  };
}
