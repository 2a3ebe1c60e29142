// What the audit ignores, and nothing else. Both texts go through the same steps.
import { type Bearer, shortName, withoutReminders } from '../../text/index.ts';

/** CR 207.2c */
const ABILITY_WORDS = `adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort,
  constellation, converge, council's dilemma, coven, delirium, descend 4, descend 8, disappear, domain, eerie, eminence,
  enrage, fateful hour, fathomless descent, ferocious, flurry, formidable, grandeur, hellbent, heroic, imprint, inspired,
  join forces, kinship, landfall, lieutenant, magecraft, metalcraft, morbid, pack tactics, paradox, parley, radiance,
  raid, rally, renew, revolt, secret council, spell mastery, strive, survival, sweep, tempting offer, threshold,
  undergrowth, valiant, vivid, void, will of the council`.split(/,\s+/);
const ABILITY_WORD = new RegExp(`^(${ABILITY_WORDS.join('|')}) — `, 'gim');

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
  const plain = withoutReminders(text).replaceAll('−', '-').replaceAll('’', "'").replace(ABILITY_WORD, '');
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
