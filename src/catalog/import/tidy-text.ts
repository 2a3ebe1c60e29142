// The shorthands and the punctuation of typed rules text, put as Oracle has them.
import { CASTING_KEYWORDS, COST_KEYWORDS, KEYWORDS } from '../../language/vocabulary.ts';
import { ABILITY_WORD, type Bearer, readText } from '../../text/index.ts';
import { TracedText } from './traced-text.ts';

const HYBRID = '[2WUBRG]/[WUBRG](?:/P)?|[WUBRG]/P';
const TYPED_SYMBOL = new RegExp(`[{(\\[]([^{}()[\\]]*)[})\\]]|${HYBRID}|\\d+|[A-Z]`, 'g');
/** Mana without braces, in capitals so that no word is taken for it. */
const BARE = `(?:${HYBRID}|[\\dWUBRGCX]){1,20}`;
const COSTED = [...CASTING_KEYWORDS, ...COST_KEYWORDS, 'flashback', 'cycling']
  .map((keyword) => `[${keyword.charAt(0)}${keyword.charAt(0).toUpperCase()}]${keyword.slice(1)}`)
  .join('|');
const ONE_SYMBOL = `(?:${HYBRID}|\\d{1,2}|[WUBRGCXTQE])`;

const ENCLOSED_SYMBOL = new RegExp(
  `\\{ ?${ONE_SYMBOL} ?\\}|\\(${ONE_SYMBOL}\\)|\\[${ONE_SYMBOL}\\](?!:)|\\[[TQ]\\]`,
  'gi',
);
/** One part of the cost before a colon. */
const COST_PART = new RegExp(
  `(?<=^|^[^:.\\n]{0,200}(?:, ?| ")|")(?:${BARE}|[TQt]|[Tt]ap)(?=(?:,[^:."\\n]{1,200})?:)`,
  'gm',
);
const KEYWORD_COST = new RegExp(`(?<=(?:${COSTED}) )${BARE}(?=$|[.,;"]| and )`, 'gm');
const PAID = new RegExp(
  `(?<=\\b[Pp]ays? )${BARE}(?=$|[.,"]| (?:and|rather|for) )|(?<=\\bcosts? )${BARE}(?= (?:less|more))`,
  'gm',
);
const ADDED = /(?<=\b[Aa]dds? (?:an additional )?(?:[WUBRGC{}]{1,30},? (?:or )?){0,4})[WUBRGC]{1,10}\b/g;
const MOST_KEYWORD_LINE = 200;
const STARTS_WITH_KEYWORD = new RegExp(`^(?:${KEYWORDS.join('|')}|\\S+walk|[a-z ]+cycling)\\b|: Level`, 'i');

/** `2WW`, `2 w/u` and `(2)(W)` in braces. What is no mana symbol is left for the reader to refuse. */
export function bracedMana(typed: string): string {
  return typed
    .toUpperCase()
    .replace(TYPED_SYMBOL, (symbol, inner?: string) => `{${inner ?? symbol}}`)
    .replace(/\s/g, '');
}

/** Parentheses in the card's name would be taken for a reminder or a symbol. */
function withNameAside(typed: TracedText, { name }: Bearer): TracedText {
  return name.includes('(') ? typed.replace(new RegExp(name.replace(/[^\w ]/g, '\\$&'), 'g'), '~') : typed;
}

function withPlainMarks(typed: TracedText): TracedText {
  return typed
    .replace(/\r\n?|\\n|[\u2028\u2029]/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(ENCLOSED_SYMBOL, ([symbol]) => bracedMana(symbol))
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/^ +| +$| +(?=[,.:;])/gm, '')
    .replace(/^\n+|(?<=\n)\n+|(?<!\n)\n+$/g, '');
}

function withDashes(typed: TracedText): TracedText {
  return typed
    .replace(/(?<=^|[ /["])[–—](?=(?:\d+|X)[/:\]]|(?<=\/.)(?:\d|X))/gm, '-')
    .replace(/\[([+−-]?\d+)\]:/g, ([, cost]) => `${cost}:`)
    .replace(/^(?:• ?|[*·●–—-] (?!\d+:))/gm, '• ')
    .replace(/ ?(?:--|–) ?| - | -$|(?<=^[Cc]hoose [a-z ]{3,20}|, choose [a-z ]{3,20}):$/gm, ' — ')
    .replace(/(?<=^(?:ward|equip|kicker|flashback|escape|buyback|echo|morph|upkeep))-(?=\p{L})/gimu, '—')
    .replace(/ $/gm, '')
    .replace(/ • /g, '\n• ')
    .replace(ABILITY_WORD, ([, before = '']) => before);
}

function withSymbols(typed: TracedText, { types }: Bearer): TracedText {
  const braced = ([mana]: RegExpExecArray): string => bracedMana(mana);
  const isLoyalty = (part: string): boolean => types.includes('planeswalker') && /^(\d+|X)$/.test(part);
  return typed
    .replace(COST_PART, ([part]) => (isLoyalty(part) ? part : bracedMana(/^tap$/i.test(part) ? 'T' : part)))
    .replace(KEYWORD_COST, braced)
    .replace(PAID, braced)
    .replace(ADDED, braced);
}

/** A line of keywords has no full stop, and every other has one. */
function punctuated(line: string, bearer: Bearer): string {
  const bare = line.replace(/[.,;]$/, '');
  const mayBeKeywords = bare.length < MOST_KEYWORD_LINE && !/[."]/.test(bare);
  if (mayBeKeywords && (bare === line || STARTS_WITH_KEYWORD.test(line)) && readText(bare, bearer).ok) return bare;
  if (/(?:\.['"]*|—|:)$/.test(line)) return line;
  return line.endsWith('"') ? `${line.slice(0, -1)}."` : `${bare}.`;
}

/** The result has no reminder text or ability words, so the reader's offsets are offsets in it. */
export function tidyText(typed: string, bearer: Bearer): TracedText {
  return withSymbols(withDashes(withPlainMarks(withNameAside(new TracedText(typed), bearer))), bearer)
    .replace(/~(?:this~)?|\bCARDNAME\b|\bNICKNAME\b/gi, bearer.name)
    .replace(/^.+$/gm, ([line]) => punctuated(line, bearer));
}
