import type { Ability } from '../language/ability.ts';
import { isKnownSubtype } from '../language/subtypes.ts';
import { withoutAbilityWords } from './ability-words.ts';
import { doubledWord } from './doubled-word.ts';
import { paragraphs } from './grammar/abilities/line.ts';
import { pluralOf } from './grammar/words/lexicon.ts';
import { type Context, startContext } from './kit/context.ts';
import { type Input, inputOf, type Reading, TooIntricate } from './kit/phrase.ts';
import { isMisread } from './misreading.ts';
import { plainSpelling, tidyNames } from './spelling.ts';
import { type Bearer, voiceOf } from './voice.ts';

export type TextReading =
  | { readonly ok: true; readonly abilities: readonly Ability[] }
  /**
   * `stoppedAt` runs from the first word that no rule could read to the end of its sentence. `offset` is where reading
   * stopped, in the text without its reminders and ability words.
   */
  | {
      readonly ok: false;
      readonly stoppedAt: string;
      readonly line: string;
      readonly offset: number;
      readonly isTooIntricate?: true;
    };

/** Rules text without its reminder text (CR 207.2). Parentheses in the card's `name` are none. */
export function withoutReminders(text: string, name = ''): string {
  return (name.includes('(') ? text.split(name) : [text])
    .map((part) => part.replace(/ ?\([^()]*\)/g, ''))
    .join(name)
    .split('\n')
    .map((part) => part.trim())
    .filter((part) => part !== '')
    .join('\n');
}

function kindOf(said: Ability | undefined): string | undefined {
  return typeof said === 'object' ? said.kind : undefined;
}

/** The paragraphs of an instant or sorcery are one ability (CR 113.3a), and those below a level bar are that level's. */
function append(abilities: Ability[], said: Ability): void {
  const last = abilities.at(-1);
  const effectsOf = (other: Ability | undefined) =>
    typeof other === 'object' && other.kind === 'spell' ? other.effects : undefined;
  if (typeof last === 'object' && last.kind === 'level' && kindOf(said) !== 'level') {
    abilities.splice(-1, 1, { ...last, abilities: [...last.abilities, said] });
    return;
  }
  const [before, after] = [effectsOf(last), effectsOf(said)];
  if (before && after) abilities.splice(-1, 1, { kind: 'spell', effects: [...before, ...after] });
  else abilities.push(said);
}

/** A paragraph of a spell that says what happens instead belongs with the one before it. */
const VARIATION = /^([^•\n].*\.)\n(?=(?!.*\bwould\b)[^.\n]*\binstead\b)/gm;

/** A loyalty cost within quotation marks, and any in MTGJSON. */
const BRACKETED_COST = /\[([+−-]?\d+)\]:/g;

function wholeLine(input: Input, at: number, context: Context): Reading<readonly Ability[]> | 'intricate' | undefined {
  const endsLine = ({ end }: Reading<unknown>): boolean => (input.tokens[end]?.key ?? '\n') === '\n';
  try {
    for (const paragraph of paragraphs) {
      const reading = paragraph.read(input, at, context).find(endsLine);
      if (reading) return reading;
    }
  } catch (error) {
    if (error instanceof TooIntricate) return 'intricate';
    throw error;
  }
  return undefined;
}

function refusal(text: string, input: Input, at: number): Extract<TextReading, { ok: false }> {
  const start = input.tokens[at]?.offset ?? 0;
  const stop = input.tokens[Math.max(at, input.furthest)]?.offset ?? text.length;
  const [stoppedAt = ''] = /^[^.\n]*\.?/.exec(text.slice(stop)) ?? [];
  const [whole = ''] = text.slice(start).split(/\n(?!•)/);
  return { ok: false, stoppedAt: stoppedAt.length > 1 ? stoppedAt : whole, line: whole, offset: stop };
}

/** Reads every word of a rules text, or says where it stopped. The caller validates what was read. */
export function readText(source: string, bearer: Bearer, newSubtypes: readonly string[] = []): TextReading {
  const voice = voiceOf(bearer);
  const start = startContext({ ...voice, subtypes: [...voice.subtypes, ...newSubtypes] });
  const { names, subtypes } = start.voice;
  const invented = subtypes.filter((subtype) => !isKnownSubtype(subtype));
  const plain = withoutAbilityWords(withoutReminders(source, bearer.name)).replace(BRACKETED_COST, '$1:');
  const text = start.voice.kind === 'spell' ? plain.replace(VARIATION, '$1 ') : plain;
  const input = inputOf(text, [...names, ...invented, ...invented.map(pluralOf)]);
  const abilities: Ability[] = [];
  let context = start;
  for (let at = 0; at < input.tokens.length; ) {
    const reading = wholeLine(input, at, context);
    if (!reading) return refusal(text, input, at);
    if (reading === 'intricate') return { ...refusal(text, { ...input, furthest: at }, at), isTooIntricate: true };
    if (isMisread(reading.value)) return refusal(text, { ...input, furthest: at }, at);
    const doubled = doubledWord(input.tokens, at, reading.end, bearer.name);
    if (doubled !== undefined) return refusal(text, { ...input, furthest: doubled }, at);
    for (const said of reading.value) append(abilities, said);
    const kind = kindOf(reading.value[0]);
    if (kind === 'spell' || kind === 'additional_cost') context = { ...start, referents: reading.context.referents };
    at = reading.end + 1;
  }
  const isSpell = start.voice.kind === 'spell' || abilities.some((said) => kindOf(said) === 'additional_cost');
  const tidy = isSpell ? tidyNames(abilities) : abilities.flatMap((said) => tidyNames([said]));
  return { ok: true, abilities: plainSpelling({ tidy }).tidy ?? [] };
}
