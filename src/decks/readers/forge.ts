import { type Problem, quote } from '../../input/input-error.ts';
import { DECK_LIMITS, type DeckEntry, type DeckList, listOf, type Section, tidied } from '../deck-list.ts';
import { readLine, sectionOf } from '../text-line.ts';

const HEADING = /^\[([a-z ]{1,30})\]$/i;
const SETTINGS = /^(metadata|quest|shop|duel)$/i;
/** The extra decks of casual variants. */
const EXTRAS = /^(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)$/i;
/** `4 Name+|SET|art`, where the plus marks a foil. */
const CARD = /^(\d+) (?![x×] )([^|]*[^|+ ])\+? ?(?:\|.*)?$/i;

/** Without metadata, bracketed headings are left to the plain-text reader. */
export function isForge(lines: readonly string[]): boolean {
  return lines.some((line) => line.toLowerCase() === '[metadata]');
}

function readCard(text: string, section: Section, line: number): (DeckEntry | Problem)[] {
  const [, count, name] = (text.length <= DECK_LIMITS.lineLength && CARD.exec(text)) || [];
  if (name !== undefined) return [{ name, count: Number(count), section, line }];
  const read = readLine(text);
  if (read.is === 'card') return [{ name: read.name, count: read.count, section: read.section ?? section, line }];
  if (read.is === 'mistake') return [{ line, message: read.message, hint: read.hint }];
  if (read.is === 'blank' || /^(\/\/|#|;)/.test(text)) return [];
  return [
    { line, message: `${quote(text)} is neither a card nor a section.`, hint: 'Write a section as [Sideboard].' },
  ];
}

export function readForge(lines: readonly string[]): DeckList {
  const settings = new Map<string, string>();
  const rows: (DeckEntry | Problem)[] = [];
  let section: Section | 'settings' = 'main';
  for (const [index, text] of lines.map(tidied).entries()) {
    const line = index + 1;
    const heading = HEADING.exec(text)?.[1];
    if (heading !== undefined) {
      const known = SETTINGS.test(heading) ? 'settings' : EXTRAS.test(heading) ? 'outside' : sectionOf(heading);
      if (known === undefined)
        rows.push({
          line,
          message: `Unknown section ${quote(text)}.`,
          hint: 'Cards go under [Main], [Sideboard] or [Commander].',
        });
      section = known ?? 'outside';
    } else if (section === 'settings' && text.includes('=')) {
      const equals = text.indexOf('=');
      settings.set(text.slice(0, equals).trim().toLowerCase(), text.slice(equals + 1).trim());
    } else {
      rows.push(...readCard(text, section === 'settings' ? 'main' : section, line));
    }
  }
  return { ...listOf(rows), name: settings.get('name') || undefined, about: settings.get('description') };
}
