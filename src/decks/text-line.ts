import { stripVTControlCharacters } from 'node:util';
import { quote } from '../input/input-error.ts';
import { DECK_LIMITS, type Section } from './deck-list.ts';

/** What one line of a plain-text list is. */
export type TextLine =
  | { readonly is: 'blank' | 'comment' }
  | { readonly is: 'name' | 'about'; readonly text: string }
  | { readonly is: 'section'; readonly section: Section }
  /** A heading inside a section: "Creatures (20)". An `unknown` one is any other text before a colon. */
  | { readonly is: 'group'; readonly unknown?: string }
  | CardLine
  | { readonly is: 'mistake'; readonly message: string; readonly hint: string };

export interface CardLine {
  readonly is: 'card';
  readonly name: string;
  readonly count: number;
  /** Where this line alone says that it belongs. */
  readonly section?: Section;
  /** The lines after it belong there too: "Sideboard: 2 Name". */
  readonly opensSection: boolean;
  readonly uncounted?: string;
  readonly verbatim?: string;
  readonly countStands: 'before' | 'after' | 'nowhere';
}

const SECTIONS: readonly (readonly [RegExp, Section])[] = [
  [/^(deck|decklist|main|mainboard|maindeck|md)$/, 'main'],
  [/^(sideboard|sidedeck|side|sb)$/, 'sideboard'],
  [/^(commanders?|cmdr)$/, 'commander'],
  [/^companions?$/, 'companion'],
  [/^(maybe|maybeboard|considering|tokens?)$/, 'outside'],
];

const GROUP_WORD =
  /^(about|and|artifacts?|basics?|battles?|creatures?|enchantments?|instants?|lands?|non|nonbasics?|noncreatures?|nonlands?|others?|planeswalkers?|sorcery|sorceries|spells?|total)$/;

const COMMENT = /^(\/\/|#|;)+\s*/;
const LABELLED = /^(name|deck name|deck|title|about)\s*[:=]\s*(.*\p{L}.*)$/iu;

const SET_CODE = String.raw`\((?:[\p{L}\d_]{2,6}(?:[: #][\w★*-]+)?)?\)|\[[^[\]]*\]`;
const COLLECTOR_NUMBER = String.raw` (?![x×]\d+$|\d+[x×]$)#?[a-z_-]*\d[\w★†*-]*(?= |$)`;
const FINISH = String.raw`[([](?:foil|etched)[)\]]|\*[a-z]+\*`;
const TAG = String.raw`<[^<>]*>|\^[^^]*\^|(?<! )\|(?=\w*\p{L}).*`;
/** What the common exports write beside a name. */
const ANNOTATION = new RegExp(`${FINISH}|(?:${SET_CODE})(?:${COLLECTOR_NUMBER})?|${TAG}`, 'giu');

const COUNT = String.raw`([+-]?\d+(?:\.\d+)?)`;
const AFTER_COUNT = String.raw` ?[xX×*] |[x×](?=\p{Lu})| ?[,;:-] |[,;]| |(?=\p{Lu})`;
/** `4 Name`, `4x Name`, `4, Name` and `x4 Name`. */
const LEADING_COUNT = new RegExp(`^(?:[xX×] ?${COUNT} |${COUNT}(?:${AFTER_COUNT}))(.+)$`, 'u');
/** `Name x4` and `Name 4`. */
const TRAILING_COUNT = new RegExp(`^(.+?)(?: [x×] ?|[ ,;|])${COUNT}[x×]?$`, 'iu');
/** `Name (4)`, which is too short for a set code or a collector number in brackets. */
const BRACKETED_COUNT = /^(.+) [([][x×]?(\d{1,2})[x×]?[)\]]$/i;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  ).filter((word) => word !== 'cards' && word !== 'card');
}

export function sectionOf(text: string): Section | undefined {
  const word = wordsOf(text).join('');
  return SECTIONS.find(([pattern]) => pattern.test(word))?.[1];
}

function readHeading(text: string): TextLine | null {
  const section = sectionOf(text);
  if (section !== undefined) return { is: 'section', section };
  const words = wordsOf(text);
  const isTally = words.length === 0 && /\d cards$/i.test(text);
  return isTally || (words.length > 0 && words.every((word) => GROUP_WORD.test(word))) ? { is: 'group' } : null;
}

function readLabel(text: string): TextLine | null {
  const [, label, value] = LABELLED.exec(text) ?? [];
  if (label === undefined || value === undefined) return null;
  return { is: label.toLowerCase() === 'about' ? 'about' : 'name', text: value };
}

function splitCount(text: string): { readonly name: string; readonly count?: string } {
  const leading = LEADING_COUNT.exec(text);
  if (leading) return { name: leading[3] ?? '', count: leading[1] ?? leading[2] };
  // A number after a set code is a collector number, so those go first.
  const [, name = text, count] = BRACKETED_COUNT.exec(text) ?? TRAILING_COUNT.exec(withoutAnnotations(text)) ?? [];
  return { name, count };
}

function withoutAnnotations(text: string): string {
  return text.replace(ANNOTATION, ' ').replace(/ +/g, ' ').trim();
}

/** Some sites put a card's section in a tag: `[Sideboard]`, `[Commander{top}]`, `*CMDR*`. */
function taggedSection(text: string): Section | undefined {
  const tags = [...text.matchAll(/[[*](\p{L}{4,})[\]{,*]/gu)].map(([, tag = '']) => tag);
  const named = tags
    .filter((tag) => !/^tokens?$/i.test(tag))
    .map(sectionOf)
    .find((section) => section !== undefined);
  // Of a card's categories on Archidekt, only the first decides whether it is in the deck.
  return named ?? (/\[[^[\],]*\{noDeck\}/i.test(text) ? 'outside' : undefined);
}

function readCard(line: string): TextLine {
  const [, prefix = '', rest = line] = /^(sb|sideboard|commander|cmdr|companion) ?: ?(.+)$/i.exec(line) ?? [];
  const text = rest.replace(/^[-*•–] /, '').replace(/ #(?!\d).*/, '');
  const { name: written, count } = splitCount(text);
  const name = withoutAnnotations(written)
    .replace(/[ ,;]+$/, '')
    .replace(/^["“](.*)["”]$/, '$1');
  if (!/[\p{L}_]/u.test(name)) {
    return {
      is: 'mistake',
      message: `${quote(line)} names no card.`,
      hint: 'Write a count and a name, or start a comment with //.',
    };
  }
  const section = sectionOf(prefix) ?? taggedSection(text);
  const opensSection = /^sideboard$/i.test(prefix);
  const card: CardLine = { is: 'card', name, count: 1, section, opensSection, countStands: 'nowhere' };
  if (count === undefined) return card;
  const countStands = LEADING_COUNT.test(text) ? 'before' : 'after';
  const verbatim = /^\d+[x×]? (.+)$/.exec(rest)?.[1];
  return {
    ...card,
    ...(verbatim !== name && { verbatim }),
    count: Number(count),
    uncounted: withoutAnnotations(text),
    countStands,
  };
}

export function readLine(raw: string): TextLine {
  const line = stripVTControlCharacters(raw)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const isComment = COMMENT.test(line);
  if (line.length > DECK_LIMITS.lineLength) {
    const message = `This line is longer than ${DECK_LIMITS.lineLength} characters.`;
    return isComment ? { is: 'comment' } : { is: 'mistake', message, hint: 'Write one card to a line.' };
  }
  // A ruled line parts groups of cards as a blank one does.
  if (/^([-=*~–—,; ]*|```\w*)$/.test(line)) return { is: 'blank' };
  const text = line.replace(COMMENT, '');
  const marker = readHeading(text) ?? readLabel(text);
  // As a comment, "Tokens" may as well head the cards that make them.
  if (marker !== null && !(isComment && /^tokens?\b/i.test(text))) return marker;
  if (isComment) return { is: 'comment' };
  return /^[^\d:][^:]*:$/.test(line) ? { is: 'group', unknown: line } : readCard(line);
}
