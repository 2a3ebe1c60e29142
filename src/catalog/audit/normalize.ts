// What the audit ignores, and nothing else. Both texts go through the same steps.
import { ABILITY_WORD, type Bearer, shortName, withoutReminders } from '../../text/index.ts';

const SELF =
  /\bthis (creature|artifact|enchantment|land|planeswalker|permanent|token|card|spell|aura|equipment|vehicle|saga)\b/gi;

const DURATION =
  /\b(until end of turn|until end of combat|until your next turn|for as long as ~ remains on the battlefield)\b/g;
// "This turn" is a duration only of what can, may or would happen. In "you gained life this turn" it is history.
const THIS_TURN = /(?<=\b(?:can|can't|may|must|would|able|next)\b[^,]*) (this turn)\b/g;

function withoutNames(text: string, bearer: Bearer): string {
  const escaped = [bearer.name, shortName(bearer)].map((name) =>
    name.replace(/[^\p{L}\d ]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`),
  );
  return text
    .replace(new RegExp(`(?<![\\p{L}\\d])(${escaped.join('|')})(?![\\p{L}\\d])`, 'gu'), '~')
    .replace(SELF, '~');
}

function withDurationsLast(sentence: string): string {
  const durations: string[] = [];
  const lift = (_: string, duration: string): string => {
    durations.push(duration);
    return ' ';
  };
  return [sentence.replace(THIS_TURN, lift).replace(DURATION, lift), ...durations].join(' ');
}

/** A quoted ability is a text of its own, so a duration never crosses a quotation mark. */
function normalizeLine(line: string): string {
  const quotations: string[] = [];
  const outer = line.replace(/"([^"]*)"/g, (_, quoted: string, offset: number) => {
    quotations.push(normalizeLine(quoted));
    return quoted.endsWith('.') && /^( [A-Z]|$)/.test(line.slice(offset + quoted.length + 2)) ? '@.' : '@';
  });
  return outer
    .toLowerCase()
    .split(/(?<=[.:•])/)
    .map((sentence) => (sentence.endsWith(':') ? sentence : withDurationsLast(sentence)))
    .join(' ')
    .replace(/[.,;]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/@/g, () => `"${quotations.shift()}"`);
}

/** Keywords stand on lines that are not sentences. */
function isKeywordLine(line: string): boolean {
  return !/[.:•"]|—$/.test(line);
}

export function normalize(text: string, bearer: Bearer): string {
  const plain = withoutReminders(text).replaceAll('−', '-').replaceAll('’', "'").replace(ABILITY_WORD, '$1');
  const lines = withoutNames(plain, bearer)
    .split(/\n(?!•)/)
    .filter((line) => line !== '');
  const keywords = lines
    .filter(isKeywordLine)
    .flatMap((line) => line.split(/[,;]/))
    .map(normalizeLine)
    .sort();
  const abilities = lines.filter((line) => !isKeywordLine(line)).map(normalizeLine);
  // The paragraphs of an instant or sorcery are only sentences. Anywhere else, a new line is a new ability.
  const isSpell = bearer.types.includes('instant') || bearer.types.includes('sorcery');
  return [...keywords, abilities.join(isSpell ? ' ' : '\n')].join('\n').trim();
}
