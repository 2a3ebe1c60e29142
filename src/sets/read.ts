import { InputError } from '../input/input-error.ts';
import { isSheet } from '../studio/card-sheet.ts';
import type { Listing } from './listing.ts';
import { readCockatriceSet } from './readers/cockatrice.ts';
import { readSetJson } from './readers/json.ts';
import { readPlainText } from './readers/plain-text.ts';
import { isSpreadsheet, readSpreadsheet } from './readers/spreadsheet.ts';
import { SET_LIMITS } from './set.ts';

/** A file also lists tokens, lands and headings. */
const MOST_ENTRIES = 2 * SET_LIMITS.cards;

const READERS: Readonly<Record<Listing['form'], (text: string) => Listing>> = {
  cockatrice: readCockatriceSet,
  json: readSetJson,
  csv: readSpreadsheet,
  text: readPlainText,
};

export function formOf(text: string): Listing['form'] | undefined {
  const start = text.trimStart();
  if (/^<[?!a-z]/i.test(start)) return 'cockatrice';
  if (/^(```\w*\s*|(\/\/|\/\*|#).*\n\s*)?(\{|\[\s*[{\]])/.test(start)) return 'json';
  return isSpreadsheet(text) ? 'csv' : isSheet(text) ? 'text' : undefined;
}

/** Tells the kind of file from its content. One that lists no card is an `InputError`. */
export function readSetFile(text: string): Listing {
  if (text.trim() === '') throw new InputError('The file is empty.');
  // What is of no form is told which heading it lacks.
  const listing = READERS[formOf(text) ?? 'csv'](text);
  const { length } = listing.entries;
  if (length === 0) throw new InputError('The file lists no cards.');
  if (length > MOST_ENTRIES)
    throw new InputError(`The file lists ${length} cards, and a set has at most ${SET_LIMITS.cards}.`);
  return listing;
}
