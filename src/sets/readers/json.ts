// Our own file. Its cards are not trusted any more than a spreadsheet's.
import { visit } from 'jsonc-parser';
import { parseJson } from '../../catalog/json-document.ts';
import { tidied } from '../../decks/deck-list.ts';
import { InputError, quote } from '../../input/input-error.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import { isRecord } from '../../language/nodes.ts';
import type { Entry, Listing } from '../listing.ts';
import { SET_FORMAT_VERSION } from '../set.ts';

const SHAPE = 'A set is { "version": 1, "name", "code", "cards": [{ "rarity", "definition" }] }.';

function linesOfCards(text: string): number[] {
  const lines: number[] = [];
  const note = (line: number, [field, index, ...deeper]: readonly (string | number)[]): void => {
    if (field === 'cards' && typeof index === 'number' && deeper.length === 0) lines[index] = line + 1;
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => note(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => note(line, path()),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => note(line, path()),
  });
  return lines;
}

function readEntry(card: unknown, at: number): Entry {
  if (!isRecord(card) || !isRecord(card.definition))
    return { at, name: '', rarity: '', fault: 'It is not { "rarity", "definition" }.' };
  const { rarity = '', definition } = card;
  const name = typeof definition.name === 'string' ? tidied(definition.name.slice(0, CARD_LIMITS.nameLength)) : '';
  return {
    at,
    name,
    rarity: typeof rarity === 'string' ? rarity : JSON.stringify(rarity),
    manuscript: { json: definition },
  };
}

export function readSetJson(text: string): Listing {
  const { mistakes, data } = parseJson(text);
  if (mistakes.length > 0)
    throw new InputError(mistakes.map(({ line, column, message, hint }) => ({ line, column, message, hint })));
  // Another version has another shape, so nothing else about it is worth saying.
  if (isRecord(data) && typeof data.version === 'number' && data.version !== SET_FORMAT_VERSION) {
    const hint = `This program reads version ${SET_FORMAT_VERSION}.`;
    throw new InputError({ message: `This set is in format version ${data.version}.`, hint });
  }
  if (!isRecord(data) || !Array.isArray(data.cards))
    throw new InputError({ message: 'This JSON is not a set.', hint: SHAPE });
  const { version, name, code, cards, ...others } = data;
  if (typeof version !== 'number')
    throw new InputError({ message: 'The version of this set is missing, or is not a number.', hint: SHAPE });
  const lines = linesOfCards(text);
  const unread = Object.keys(others).slice(0, 20);
  return {
    form: 'json',
    name: typeof name === 'string' ? name : undefined,
    code: typeof code === 'string' ? code : undefined,
    entries: cards.map((card, index) => readEntry(card, lines[index] ?? 1)),
    notes: unread.length > 0 ? [`These fields are not read: ${unread.map(quote).join(', ')}.`] : [],
  };
}
