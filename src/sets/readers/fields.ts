// From the fields that spreadsheets and Cockatrice share to a typed card. Two faces stand in one field, around `//`.
import type { PrintedFace } from '../../catalog/printed/card.ts';
import { tidied } from '../../decks/deck-list.ts';
import { quote } from '../../input/input-error.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import { MANA_LETTERS } from '../../language/mana.ts';
import { COLORS } from '../../language/vocabulary.ts';
import type { Entry } from '../listing.ts';

const LONGEST_FIELD = 5000;
const NOTHING = /^([-–—]|n\/a|none|no cost)$/i;
const SIZE = /^([^/]+)\/([^/]+)$/;
const BETWEEN_TEXTS = /\n\s*(?:-{3,}|\/\/)\s*\n| \/\/ /;

export interface Fields {
  readonly name: string;
  readonly cost: string;
  readonly typeLine: string;
  readonly text: string;
  /** As `3/3`. */
  readonly size: string;
  readonly loyalty: string;
  /** Letters or words. */
  readonly colors: string;
  readonly layout: string;
}

const isA = (type: RegExp, face?: PrintedFace): boolean => type.test(face?.typeLine ?? '');

function lettersOf(colors: string): string[] {
  const words: string[] = colors.toLowerCase().match(/[a-z]+/g) ?? [];
  const letters = words.filter((word) => /^[wubrg]+$/.test(word)).join('');
  return MANA_LETTERS.filter(
    (letter, index) => letters.includes(letter.toLowerCase()) || words.includes(COLORS[index] ?? ''),
  );
}

/** A spreadsheet may write a whole number with a decimal part. */
function whole(value: string): string {
  return value.trim().replace(/^(-?\d+)[.,]0+$/, '$1');
}

function faceOf(fields: Fields, index: number, count: number): PrintedFace {
  const part = (field: string, between: RegExp | string = '//'): string => {
    const value = (count === 1 ? field : (field.split(between)[index] ?? '')).trim();
    return NOTHING.test(value) ? '' : value;
  };
  const typeLine = part(fields.typeLine) || fields.typeLine;
  const [cost, size] = [whole(part(fields.cost)), part(fields.size)];
  const [, power = size, toughness = ''] = SIZE.exec(size) ?? [];
  const loyalty = whole(part(fields.loyalty));
  // One column often serves for a creature's size and a planeswalker's loyalty.
  const isLoyalty = /planeswalker/i.test(typeLine) && toughness.trim() === '' && loyalty === '';
  const numbers = isLoyalty ? { loyalty: whole(power) } : { power: whole(power), toughness: whole(toughness), loyalty };
  // Where a cost gives the colours, or for a land, the field only sorts the list.
  const colors = cost === '' && !/\bland\b/i.test(typeLine) ? lettersOf(part(fields.colors)) : [];
  return { name: part(fields.name), cost, typeLine, colors, ...numbers, text: part(fields.text, BETWEEN_TEXTS) };
}

function layoutOf(written: string, [front, back]: readonly PrintedFace[]): string {
  if (back === undefined) return 'normal';
  const named = written.toLowerCase().match(/transform|modal|adventure|split|aftermath|flip|meld/)?.[0];
  if (named !== undefined) return named === 'modal' ? 'modal_dfc' : named;
  if (isA(/adventure|omen/i, back)) return 'adventure';
  if ([front, back].every((face) => isA(/instant|sorcery/i, face))) return 'split';
  return back.cost === '' && /transform/i.test(`${front?.text} ${back.text}`) ? 'transform' : 'modal_dfc';
}

function sizeFault(size: string): string | undefined {
  if (/^\/[^/]+$/.test(size)) return 'It has a toughness and no power.';
  if (!/^\d{1,2}[-. ]+\p{L}{3,}|^\p{L}{3,}[-. ]+\d[^/]*$|\d([-/.])\d+\1\d/u.test(size)) return undefined;
  return `The power and toughness ${quote(size)} have been turned into a date. Format that column as text.`;
}

/** Why a card is not worth reading, or is none for a set. `written` are all its fields. */
export function objectionTo(
  written: readonly string[],
  typeLine: string,
  rarity: string,
): Pick<Entry, 'fault' | 'skip'> | undefined {
  if (written.some((field) => field.length > LONGEST_FIELD))
    return { fault: `One of its fields is longer than ${LONGEST_FIELD} characters.` };
  if (/^(token|emblem)\b/i.test(typeLine) || /^(t|token)$/i.test(rarity))
    return { skip: 'A token or an emblem is described by the card that makes it.' };
  return undefined;
}

export function nameOf(sides: readonly { readonly name: string }[]): string {
  return sides.map((side) => tidied(side.name.slice(0, CARD_LIMITS.nameLength + 1))).join(' // ');
}

export function lackOf(name: string, typeLine: string): string | undefined {
  return name === '' ? 'It has no name.' : typeLine === '' ? 'It has no type.' : undefined;
}

/** `sides` has one member, or one for each face. */
export function entryOf(at: number, rarity: string, sides: readonly [Fields, ...Fields[]]): Entry {
  const [first] = sides;
  const name = nameOf(sides);
  const entry = { at, name, rarity };
  const objection = objectionTo(sides.flatMap(Object.values), first.typeLine, rarity);
  if (objection !== undefined) return { ...entry, ...objection };
  const faces = sides.flatMap((side) => {
    const names = side.name.split('//');
    return names.map((_, index) => faceOf(side, index, names.length));
  });
  const typed = { name, layout: layoutOf(first.layout, faces), faces };
  return { ...entry, manuscript: { typed }, fault: lackOf(name, first.typeLine) ?? sizeFault(first.size) };
}
