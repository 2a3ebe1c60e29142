// The fields that say what an object is, as briefly as they can.
import { normalFace, type PlacedObject } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import type { CardDefinition, Face } from '../../language/card.ts';
import { tokenOf } from '../../language/tokens.ts';
import { TOKEN_NAMES } from '../../language/vocabulary.ts';
import { emblemsOf, tokenFrom } from '../definitions.ts';
import { Fault } from '../failure.ts';
import type { Characteristics } from '../schema/embedded.ts';
import { BLANK_FACE, FACE_DOWN, printedFace, UNKNOWN, withCharacteristics } from '../underway/faces.ts';
import type { Notebook } from './notebook.ts';
import { type Fields, isSame } from './yaml.ts';

type Reverse = Pick<CardDefinition, 'back' | 'layout'>;

// A cost comes before the colours that it gives, and types before the numbers that they need.
const FIELDS = [
  'name',
  'cost',
  'supertypes',
  'types',
  'subtypes',
  'colors',
  'power',
  'toughness',
  'loyalty',
  'abilities',
] as const;

function differences(base: Face, face: Face): Characteristics | undefined {
  const wanted = normalFace(face);
  let changes: Characteristics | undefined;
  for (const field of FIELDS)
    if (!isSame(normalFace(withCharacteristics(base, changes))[field], wanted[field]))
      changes = { ...changes, [field]: wanted[field] ?? 'none' };
  return changes;
}

export function makeOriginal(notebook: Notebook, face: Face): string | Characteristics {
  const card = notebook.cardCalled(face.name);
  if (card !== undefined && differences(card, face) === undefined) return notebook.nameCard(card);
  return differences(BLANK_FACE, face) ?? {};
}

function isToken(written: unknown): boolean {
  try {
    tokenFrom(written, []);
    return true;
  } catch (thrown) {
    if (thrown instanceof Fault) return false;
    throw thrown;
  }
}

/** A card's name gives a token both its faces, so it stands only for a token that has just those (CR 707.8a). */
function makeTokenCopy(notebook: Notebook, face: Face, { back, layout }: Reverse = {}): Fields {
  const card = notebook.cardCalled(face.name);
  const usual = card?.layout === 'split' || card?.layout === 'adventure' ? undefined : card?.back;
  const isUsual = usual && back ? differences(usual, back) === undefined : usual === back;
  if (card && isUsual && differences(card, face) === undefined)
    return { token: true, copy_of: notebook.nameCard(card) };
  return {
    token: true,
    copy_of: differences(BLANK_FACE, face) ?? {},
    back: back && differences(BLANK_FACE, back),
    layout,
  };
}

function makeToken(notebook: Notebook, face: Face, reverse: Reverse): Fields {
  if (reverse.back !== undefined) return makeTokenCopy(notebook, face, reverse);
  const predefined = TOKEN_NAMES.find((name) => name === face.name);
  if (predefined && !differences(printedFace({ what: { token: tokenOf(predefined) } }), face))
    return { token: predefined };
  const original = makeOriginal(notebook, face);
  const { name, ...body } = typeof original === 'string' ? BLANK_FACE : original;
  const numbers = face.power !== undefined ? { power: face.power, toughness: face.toughness } : {};
  const token = { ...(name !== face.subtypes?.join(' ') && { name }), ...body, ...numbers };
  return isToken(token) ? { token } : makeTokenCopy(notebook, face);
}

function makeEmblem(notebook: Notebook, abilities: readonly Ability[]): string | readonly Ability[] {
  const maker = notebook.cards().find((card) => isSame(emblemsOf(card)[0], abilities));
  return maker === undefined ? abilities : notebook.nameCard(maker);
}

function makeWhat(notebook: Notebook, object: PlacedObject): Fields {
  const { what } = object;
  if ('card' in what) return { card: notebook.nameCard(what.card) };
  if ('token' in what) return makeToken(notebook, printedFace({ what }), 'back' in what.token ? what.token : {});
  if ('copy' in what) return { copy_of: makeOriginal(notebook, what.copy) };
  if ('emblem' in what) return { emblem: makeEmblem(notebook, what.emblem) };
  return 'unknown' in what ? { card: UNKNOWN } : {};
}

export function makeIdentity(notebook: Notebook, object: PlacedObject): Fields {
  const what = makeWhat(notebook, object);
  const { as: face, faceDown } = object;
  if (faceDown) return { ...what, face_down: true, characteristics: face && differences(FACE_DOWN, face) };
  if (face === undefined) return what;
  const printed = printedFace(object);
  const copied = face.name === printed.name || 'copy_of' in what ? undefined : notebook.cardCalled(face.name);
  return {
    ...what,
    ...(copied && { copy_of: notebook.nameCard(copied) }),
    characteristics: differences(copied ?? printed, face),
  };
}
