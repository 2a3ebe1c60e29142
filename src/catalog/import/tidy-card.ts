// From a card as a person types it to the card as it would be printed. Only spelling changes, never meaning.

import { capitalised } from '../../input/wording.ts';
import { isKnownSubtype, SUBTYPES } from '../../language/subtypes.ts';
import { CARD_TYPES, SUPERTYPES } from '../../language/vocabulary.ts';
import { type Bearer, GRAMMAR_WORDS, pluralOf } from '../../text/index.ts';
import type { PrintedCard, PrintedFace } from '../printed/card.ts';
import { readTypeLine, subtypesOf } from './read-card.ts';
import { bracedMana, tidyText } from './tidy-text.ts';

const TYPE_WORDS: ReadonlySet<string> = new Set([...SUPERTYPES, ...CARD_TYPES, 'tribal']);
const KNOWN_WORDS: ReadonlyMap<string, string> = new Map(
  Object.values(SUBTYPES)
    .flat()
    .flatMap((subtype) => subtype.split(' '))
    .map((word) => [word.toLowerCase(), word]),
);
const INVENTORS: readonly string[] = ['creature', 'kindred', 'planeswalker'];
const TOKEN_TYPES = /(?<= )(?:\p{Lu}[\p{L}'-]* ){1,6}(?=(?:artifact |enchantment |land ){0,3}creature tokens?\b)/gu;

function oneLine(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

function asSubtype(word: string): string {
  return KNOWN_WORDS.get(word.toLowerCase()) ?? capitalised(word);
}

/** The dash may be any dash, or be left out. */
function tidyTypeLine(typed: string): string {
  const line = oneLine(typed);
  const dash = /\s*(?:[—–−]|--)+\s*|\s-\s*|-(?:\s|$)|(?<=creature|artifact|enchantment|land)-/i.exec(line);
  const words = (dash ? line.slice(0, dash.index) : line).split(' ');
  const firstOther = words.findIndex((word) => !TYPE_WORDS.has(word.toLowerCase()));
  const hasType = words.slice(0, firstOther).some((word) => CARD_TYPES.some((type) => type === word.toLowerCase()));
  const after = dash
    ? line.slice(dash.index + dash[0].length)
    : firstOther > 0 && hasType
      ? words.splice(firstOther).join(' ')
      : '';
  const subtypes = (after.match(/[^\s,]+/g) ?? []).map(asSubtype).join(' ');
  return [words.join(' '), subtypes].filter((part) => part !== '').join(' — ');
}

/** Who speaks in a face's text, even while its type line cannot be read. */
function bearerOf(face: PrintedFace): Bearer {
  const bearer = readTypeLine(face);
  return 'reason' in bearer ? { name: face.name, types: [] } : bearer;
}

function tidyFace({ power, toughness, loyalty, ...typed }: PrintedFace): PrintedFace {
  const numbers = Object.entries({ power, toughness, loyalty }).flatMap(([field, value = '']) =>
    value.trim() === '' ? [] : [[field, oneLine(value).replace(/^[−–]/, '-').replace(/[★∗]/, '*')]],
  );
  const face: PrintedFace = {
    ...typed,
    ...Object.fromEntries(numbers),
    name: oneLine(typed.name),
    cost: bracedMana(oneLine(typed.cost)),
    typeLine: tidyTypeLine(typed.typeLine),
    colors: typed.colors.map((letter) => letter.toUpperCase()),
  };
  return { ...face, text: tidyText(typed.text, bearerOf(face)).text };
}

/** The new types of the creature tokens in a tidied text. A word of the rules, such as "Flying", is none. */
export function tokenTypesIn(text: string): string[] {
  return (text.match(TOKEN_TYPES) ?? [])
    .flatMap(subtypesOf)
    .filter((word) => !isKnownSubtype(word) && !GRAMMAR_WORDS.has(word.toLowerCase()));
}

function inventedBy(face: PrintedFace, offered: readonly string[]): string[] {
  const { types, subtypes = [] } = bearerOf(face);
  const own = types.some((type) => INVENTORS.includes(type)) ? subtypes : [];
  const words = new Set(face.text.match(/[\p{L}\d]+(?:(?:-|'(?!s\b))\p{L}+)*/gu));
  const named = offered.filter((subtype) => words.has(subtype) || words.has(pluralOf(subtype)));
  return [...own, ...tokenTypesIn(face.text), ...named].filter((subtype) => !isKnownSubtype(subtype));
}

/**
 * Makes a typed card ready for `readCard`. A type is invented by standing in a creature's or a planeswalker's type line,
 * or before "creature token". Of `typed.newSubtypes`, such as all that a set invents, those that the text names are
 * kept too.
 */
export function tidyCard({ newSubtypes = [], ...typed }: PrintedCard): PrintedCard {
  const faces = typed.faces.map(tidyFace);
  const offered = newSubtypes.map((subtype) => asSubtype(oneLine(subtype)));
  const invented = [...new Set(faces.flatMap((face) => inventedBy(face, offered)))];
  return { ...typed, name: oneLine(typed.name), faces, ...(invented.length > 0 && { newSubtypes: invented }) };
}
