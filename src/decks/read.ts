import { stripVTControlCharacters } from 'node:util';
import { DECK_LIMITS, type DeckList, refusal } from './deck-list.ts';
import { readCockatrice } from './readers/cockatrice.ts';
import { withFirstAsCommander, withSideboardAsCommander, withUnmarkedCommanderNoted } from './readers/commander.ts';
import { findHeader, missingColumn, readTable } from './readers/csv.ts';
import { isForge, readForge } from './readers/forge.ts';
import { readDek } from './readers/mtgo.ts';
import { isXMage, readXMage } from './readers/xmage.ts';
import { parseXml } from './readers/xml.ts';
import { parseTextList, TOO_MANY_LINES } from './text-list.ts';

/** `text` is any other plain list, such as MTGO's. `unknown` is a file that is refused before its kind is known. */
export type DeckSource =
  | 'arena'
  | 'archidekt'
  | 'moxfield'
  | 'apprentice'
  | 'text'
  | 'mtgo-dek'
  | 'cockatrice'
  | 'forge'
  | 'xmage'
  | 'csv'
  | 'unknown';

export interface SourcedList extends DeckList {
  readonly source: DeckSource;
}

/** One reader takes all of these, and the first mark that some line has names the list. */
const TEXT_MARKS: readonly (readonly [DeckSource, RegExp])[] = [
  ['archidekt', /^\d+x .* \(\w+\) \S+ (\*\w\* )?\[/],
  ['arena', /^(deck|about)$/i],
  ['moxfield', /^\d+ .* \(\w{0,6}\) \S/],
  ['apprentice', /^(sb:|\/\/ ?name ?:|\d+ \[\w*\] )/i],
];

/** Without what a chat or a terminal puts around pasted text. */
function unwrapped(line: string): string {
  if (line.length > DECK_LIMITS.lineLength) return line;
  return /^```\w*$/.test(line.trim()) ? '' : stripVTControlCharacters(line);
}

function readXml(text: string): SourcedList {
  const { elements, problem } = parseXml(text);
  if (problem !== undefined) return { ...refusal(problem), source: 'unknown' };
  const root = elements[0]?.name;
  if (root === 'cockatrice_deck')
    return { ...withSideboardAsCommander(readCockatrice(elements)), source: 'cockatrice' };
  if (root === 'deck' && elements.some(({ name }) => name === 'cards')) {
    return { ...withSideboardAsCommander(readDek(elements)), source: 'mtgo-dek' };
  }
  const message = 'This XML holds neither a Cockatrice deck nor an MTGO deck.';
  return { ...refusal({ message, hint: 'Export the deck as text.' }), source: 'unknown' };
}

function readText(text: string, shortLines: readonly string[]): SourcedList {
  const [source = 'text'] = TEXT_MARKS.find(([, mark]) => shortLines.some((line) => mark.test(line))) ?? [];
  const list = parseTextList(text);
  // These two mark a commander, so a list of theirs without the mark has none.
  if (source === 'arena' || source === 'archidekt') return { ...list, source };
  return { ...withSideboardAsCommander(source === 'moxfield' ? withFirstAsCommander(list) : list), source };
}

function readAnyKind(raw: string): SourcedList {
  if (Buffer.byteLength(raw) > DECK_LIMITS.fileBytes) {
    const message = `The list is larger than the limit of ${DECK_LIMITS.fileBytes / 2 ** 20} MB.`;
    return { ...refusal({ message }), source: 'unknown' };
  }
  if (raw.trim() === '') return { ...refusal({ message: 'The list is empty.' }), source: 'unknown' };
  const written = raw
    .replace(/^\ufeff/, '')
    .trimEnd()
    .split(/\r\n|[\n\r\u2028\u2029]/, DECK_LIMITS.lines + 1);
  if (written.length > DECK_LIMITS.lines) return { ...refusal(TOO_MANY_LINES), source: 'unknown' };
  const lines = written.map(unwrapped);
  const text = lines.join('\n');
  if (/^<[?!a-z]/i.test(text.trimStart())) return readXml(text);
  const shortLines = lines.filter((line) => line.length <= DECK_LIMITS.lineLength).map((line) => line.trim());
  if (isForge(shortLines)) return { ...readForge(lines), source: 'forge' };
  if (isXMage(shortLines)) return { ...withSideboardAsCommander(readXMage(lines)), source: 'xmage' };
  const header = findHeader(lines);
  if (header !== undefined) return { ...readTable(lines, header), source: 'csv' };
  const lack = missingColumn(lines);
  return lack === undefined ? readText(text, shortLines) : { ...refusal(lack), source: 'csv' };
}

/** Reads a deck of any kind, which it tells from the content. It looks no name up, and it never throws. */
export function readDeckList(raw: string): SourcedList {
  const list = readAnyKind(raw);
  return { ...withUnmarkedCommanderNoted(list), source: list.source };
}
