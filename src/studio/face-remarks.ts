// A face's name, cost, type line and numbers.
import { readCost, readNumbers, readTypeLine } from '../catalog/import/read-card.ts';
import type { PrintedFace } from '../catalog/printed/card.ts';
import { quote } from '../input/input-error.ts';
import { suggest } from '../input/suggest.ts';
import { capitalised } from '../input/wording.ts';
import type { Face } from '../language/card.ts';
import { SUBTYPES } from '../language/subtypes.ts';
import type { FaceField, TypedFace } from '../language/typed-face.ts';
import { CARD_TYPES, SUPERTYPES } from '../language/vocabulary.ts';
import { type Fix, type Remark, UNREADABLE } from './review.ts';

export type FaceRemark = Omit<Remark, 'face'>;

const TYPE_WORDS: readonly string[] = [...CARD_TYPES, ...SUPERTYPES];

/** Replaces a word of a field wherever it first stands whole. Nothing takes it out. */
export function replacing(typed: TypedFace, field: FaceField, word: string, insert: string): Fix[] {
  const words = [...typed[field].matchAll(/[\p{L}\d]+(?:['’]\p{L}+)*/gu)];
  const found = words.find(([each]) => each.toLowerCase() === word.toLowerCase());
  if (found === undefined) return [];
  const shown = insert === '' ? `Leave out ${word}` : insert;
  return [{ field, from: found.index, to: found.index + found[0].length, insert, shown: ['', shown, ''] }];
}

function missing(field: FaceField, message: string, hint?: string): FaceRemark {
  return { violation: 'MissingField', field, message, hint, fixes: [] };
}

function typeLineFault(typed: TypedFace, { typeLine }: PrintedFace): FaceRemark {
  const [left = ''] = typeLine.split('—');
  const unknown = left.match(/\S+/g)?.find((word) => !TYPE_WORDS.includes(word.toLowerCase()));
  const hint = 'Write it like "Legendary Creature - Elf Druid" or "Instant".';
  if (unknown === undefined) return missing('typeLine', 'A card needs a card type.', hint);
  const meant = suggest(unknown, TYPE_WORDS);
  const fixes = meant === undefined ? [] : replacing(typed, 'typeLine', unknown, capitalised(meant));
  return {
    violation: UNREADABLE,
    field: 'typeLine',
    message: `${quote(unknown)} is not a supported card type.`,
    hint,
    fixes,
  };
}

/** What can be read of everything but the text, and why the rest cannot. */
export function readFrame(typed: TypedFace, printed: PrintedFace): { frame: Face; remarks: FaceRemark[] } {
  const remarks: FaceRemark[] = [];
  const unread = (field: FaceField, message: string, hint: string): object => {
    remarks.push({ violation: UNREADABLE, field, message, hint, fixes: [] });
    return {};
  };
  if (typed.name.trim() === '') remarks.push(missing('name', 'A card needs a name.'));
  if (/[^WUBRG\s,]/i.test(typed.colors))
    unread('colors', `${quote(typed.colors)} is no color.`, 'Write letters, like WU.');
  const cost = readCost(printed);
  const paid = 'reason' in cost ? unread('cost', cost.reason, 'Write it like 2WW, XR or 1{G/U}.') : cost;
  const bearer = readTypeLine(printed);
  if ('reason' in bearer) remarks.push(typeLineFault(typed, printed));
  const { name, ...types } = 'reason' in bearer ? { name: printed.name, types: [] } : bearer;
  const blank = { ...printed, power: undefined, toughness: undefined, loyalty: undefined };
  const numbers = (['power', 'toughness', 'loyalty'] as const).map((field) => {
    const number = readNumbers({ ...blank, [field]: printed[field] });
    const hint = field === 'loyalty' ? 'Write a whole number.' : 'Write a whole number or *.';
    return 'reason' in number ? unread(field, number.reason, hint) : number;
  });
  return { frame: Object.assign({ name, ...paid, ...types }, ...numbers), remarks };
}

/** An invented type may be a slip of the hand. */
export function inventionHints(typed: TypedFace, { types, subtypes }: Face, invented: readonly string[]): FaceRemark[] {
  return invented.flatMap((subtype) => {
    const field = (['typeLine', 'text'] as const).find((each) => replacing(typed, each, subtype, '').length > 0);
    if (field === undefined) return [];
    const family = types.includes('planeswalker') && subtypes?.includes(subtype) ? 'planeswalker' : 'creature';
    const meant = suggest(subtype, SUBTYPES[family]);
    const fixes = meant === undefined ? [] : replacing(typed, field, subtype, meant);
    const hint = meant === undefined ? undefined : `It is close to ${meant}, which real cards have.`;
    return { violation: null, field, message: `${quote(subtype)} is a new ${family} type.`, hint, fixes };
  });
}
