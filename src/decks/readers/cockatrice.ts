import { type Problem, quote } from '../../input/input-error.ts';
import { type DeckEntry, type DeckList, listOf, tidied } from '../deck-list.ts';
import { sectionOf } from '../text-line.ts';
import { cardElement, type XmlElement } from './xml.ts';

const MOST_COMMANDERS = 10;

function readCard(element: XmlElement): DeckEntry | Problem {
  const zone = element.parent?.attributes.get('name') ?? '';
  const section = zone.length > 20 ? undefined : sectionOf(zone);
  if (section !== undefined) return cardElement(element, 'number', section);
  const hint = 'The zones are main, side and tokens.';
  return { line: element.line, message: `This card is in the unknown zone ${quote(zone)}.`, hint };
}

/** Cockatrice has no zone for a commander, so people name theirs in the comments. */
function withNamedCommanders(entries: readonly DeckEntry[], comments: string): DeckEntry[] {
  const named = comments.split('\n').flatMap((line) => /^(?:cdr|commander): ?(.+)$/i.exec(tidied(line))?.[1] ?? []);
  const result = [...entries];
  for (const name of named.slice(0, MOST_COMMANDERS)) {
    const index = result.findLastIndex(
      (entry) => entry.name === name && (entry.section === 'main' || entry.section === 'sideboard'),
    );
    const entry = result[index];
    if (entry === undefined || entry.count < 1) continue;
    const others = entry.count > 1 ? [{ ...entry, count: entry.count - 1 }] : [];
    result.splice(index, 1, ...others, { ...entry, count: 1, section: 'commander' });
  }
  return result;
}

export function readCockatrice(elements: readonly XmlElement[]): DeckList {
  const textOf = (wanted: string): string => elements.find(({ name }) => name === wanted)?.text ?? '';
  const list = listOf(elements.filter(({ name }) => name === 'card').map(readCard));
  return {
    ...list,
    name: tidied(textOf('deckname')) || undefined,
    entries: withNamedCommanders(list.entries, textOf('comments')),
  };
}
