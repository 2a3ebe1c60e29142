import { InputError } from '../input/input-error.ts';
import type { Listing } from './listing.ts';
import { readCockatriceSet } from './readers/cockatrice.ts';
import { readSetJson } from './readers/json.ts';
import { readSpreadsheet } from './readers/spreadsheet.ts';
import { SET_LIMITS } from './set.ts';

/** A file also lists tokens, lands and headings. */
const MOST_ENTRIES = 2 * SET_LIMITS.cards;

function readerFor(text: string): (text: string) => Listing {
  const start = text.trimStart();
  if (start === '') throw new InputError('The file is empty.');
  if (/^<[?!a-z]/i.test(start)) return readCockatriceSet;
  return /^(```\w*\s*|(\/\/|\/\*|#).*\n\s*)?(\{|\[\s*[{\]])/.test(start) ? readSetJson : readSpreadsheet;
}

/** Tells the kind of file from its content. One that lists no card is an `InputError`. */
export function readSetFile(text: string): Listing {
  const listing = readerFor(text)(text);
  const { length } = listing.entries;
  if (length === 0) throw new InputError('The file lists no cards.');
  if (length > MOST_ENTRIES)
    throw new InputError(`The file lists ${length} cards, and a set has at most ${SET_LIMITS.cards}.`);
  return listing;
}
