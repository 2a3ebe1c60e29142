// Rules text read a paragraph at a time, so that one which fails does not hide the next.
import type { Ability } from '../language/ability.ts';
import type { JsonPath } from '../language/violation.ts';
import { type Bearer, readText } from '../text/index.ts';
import type { Span } from './review.ts';

/** More than a printed spell has. It is read again with each paragraph that is in doubt. */
const LONGEST_EARLIER = 800;

/** Everything besides its own words that settles how a paragraph is read. */
export interface Setting {
  readonly bearer: Bearer;
  readonly newSubtypes: readonly string[];
  /** The earlier paragraphs that it may speak of, each with its line break. */
  readonly earlier: string;
}

/** Its span is in the tidied text. */
export interface Paragraph extends Span {
  readonly text: string;
  readonly setting: Setting;
  /** Where in `text` reading stopped. Null if it was read. */
  readonly stop: number | null;
  readonly isTooIntricate?: true;
}

type Attempt = { readonly abilities: readonly Ability[] } | { readonly stop: number; readonly isTooIntricate?: true };

export function attempt(text: string, { bearer, newSubtypes, earlier }: Setting): Attempt {
  const reading = readText(earlier + text, bearer, newSubtypes);
  if (reading.ok) return reading;
  const { offset, isTooIntricate } = reading;
  return { stop: Math.min(text.length, Math.max(0, offset - earlier.length)), isTooIntricate };
}

export function readParagraphs(tidy: string, bearer: Bearer, newSubtypes: readonly string[]): Paragraph[] {
  const isSpell = bearer.types.includes('instant') || bearer.types.includes('sorcery');
  const whole = attempt(tidy, { bearer, newSubtypes, earlier: '' });
  const firstStop = 'stop' in whole ? whole.stop : Number.POSITIVE_INFINITY;
  let earlier = '';
  return [...tidy.matchAll(/.+(?:\n•.*)*/g)].map(({ 0: text, index }) => {
    const setting = { bearer, newSubtypes, earlier };
    const result = index + text.length < firstStop ? { abilities: [] } : attempt(text, setting);
    if (isSpell && !('stop' in result) && earlier.length + text.length < LONGEST_EARLIER) earlier += `${text}\n`;
    return { from: index, to: index + text.length, text, setting, ...('stop' in result ? result : { stop: null }) };
  });
}

/** What those of the paragraphs that were read say together. */
export function abilitiesOf(paragraphs: readonly Paragraph[]): readonly Ability[] {
  const read = paragraphs.filter(({ stop }) => stop === null);
  const [first] = read;
  const result = first && attempt(read.map(({ text }) => text).join('\n'), { ...first.setting, earlier: '' });
  return result && 'abilities' in result ? result.abilities : [];
}

function holds(value: unknown, [step, ...rest]: JsonPath): boolean {
  if (step === undefined) return value !== undefined;
  return typeof value === 'object' && value !== null && holds(Reflect.get(value, step), rest);
}

/** The paragraph that brought in what a path into the abilities points at. */
export function paragraphAt(paragraphs: readonly Paragraph[], path: JsonPath): Paragraph | undefined {
  // A spell's paragraphs share one list of effects, and a level's one list of abilities.
  const place = path.slice(0, typeof path[2] === 'number' && ['effects', 'abilities'].includes(`${path[1]}`) ? 3 : 1);
  let [low, high] = [0, paragraphs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(abilitiesOf(paragraphs.slice(0, middle + 1)), place)) high = middle;
    else low = middle + 1;
  }
  return paragraphs[low];
}
