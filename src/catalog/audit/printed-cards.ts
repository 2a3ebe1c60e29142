import type { PrintedCard } from '../printed/card.ts';
import { CardFileParser } from '../printed/parser.ts';
import { readTextFile } from '../text-file.ts';

// A string cannot be much longer than this.
const MAX_FILE_BYTES = 480 * 1024 * 1024;

/** Each distinct name of a Scryfall or MTGJSON file. Tokens and other things that are not cards are passed over. */
export function readPrintedCards(file: string): PrintedCard[] {
  const parser = new CardFileParser(file);
  parser.write(readTextFile(file, MAX_FILE_BYTES));
  return parser.end().map(({ printed }) => printed);
}
