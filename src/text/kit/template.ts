import type { Context } from './context.ts';
import { trusted } from './data.ts';
import type { Openers } from './openers.ts';
import { NO_WORD, ofSequence } from './openers.ts';
import { CLASH, fill, match, patternOf } from './pattern.ts';
import {
  type Input,
  keep,
  keysOf,
  NO_READINGS,
  type Phrase,
  type Reading,
  skip,
  takeSteps,
  type Wording,
} from './phrase.ts';
import { tokenize } from './words.ts';

type Values<S extends readonly unknown[]> = S extends readonly [infer First, ...infer Rest]
  ? First extends Wording
    ? Values<Rest>
    : [First extends Phrase<infer T> ? T : never, ...Values<Rest>]
  : [];

export interface Template<V extends readonly unknown[]> {
  /** Gives the value that the words stand for. It is called once, with holes, so it may only place its arguments. */
  is<const T>(build: (...slots: V) => T): Phrase<T>;
  /** For words around one slot, which stand for that slot's own value. */
  same(): Phrase<V[0]>;
}

/** Fixed words, with their variants. */
interface Literal {
  readonly words: readonly (readonly string[])[];
  readonly keys: readonly (readonly string[])[];
  readonly pick: (context: Context) => number;
  /** Whether reading accepts only the variant that printing would pick. */
  readonly strict: boolean;
}

type Part = Literal | { readonly phrase: Phrase<unknown>; readonly slot: number | null };

function literal(variants: readonly string[], pick: Literal['pick'], strict = false): Literal {
  const words = variants.map((variant) => tokenize(variant).map((token) => token.text));
  return { words, keys: variants.map(keysOf), pick, strict };
}

function verb(stem: string, endings: string): Literal {
  const forms = stem === '' ? endings.split('|') : [stem + endings, stem];
  return literal(forms, ({ infinitive, doer }) => (infinitive ? forms.length - 1 : Number(doer.plural)));
}

const PIECE = /\[([^\]]*)\]|([a-z]*)<([^>]*)>|([a-z]+)\(s\)|[^ [<]+/g;

function literals(text: string): Literal[] {
  return [...text.matchAll(PIECE)].map(([word, variants, stem, endings, noun]) => {
    if (variants !== undefined) return literal(variants.split('|'), () => 0);
    if (endings !== undefined) return verb(stem ?? '', endings);
    if (noun !== undefined) return literal([noun, `${noun}s`], ({ plural }) => Number(plural), true);
    return literal([word], () => 0);
  });
}

/** The keys of which one must come, unless the literal can be left out. Punctuation is too common to tell. */
function wordsNeeded({ keys }: Literal): (readonly string[])[] {
  const firsts = keys.map(([first = '']) => first);
  return firsts.every((key) => /^[\p{L}:]/u.test(key)) ? [firsts] : [];
}

function liesAhead(keys: readonly string[], input: Input, at: number): boolean {
  for (const key of keys) if ((input.last.get(key) ?? -1) >= at) return true;
  return false;
}

function openersOf(part: Part): Openers | undefined {
  return 'phrase' in part ? part.phrase.openers : new Set(part.keys.map(([first = NO_WORD]) => first));
}

function rule<T>(parts: readonly Part[], slots: number, build: (...holes: unknown[]) => unknown): Phrase<T> {
  const pattern = patternOf(build, slots);
  const readFrom = (
    index: number,
    input: Input,
    at: number,
    context: Context,
    values: unknown[],
    out: Reading<T>[],
  ) => {
    takeSteps(input, 1);
    const part = parts[index];
    if (part === undefined) {
      const value = fill(pattern, values);
      if (value !== CLASH) keep(out, { value: trusted<T>(value), end: at, context });
    } else if ('phrase' in part) {
      for (const reading of part.phrase.read(input, at, context)) {
        if (part.slot !== null) values[part.slot] = reading.value;
        readFrom(index + 1, input, reading.end, reading.context, values, out);
      }
    } else {
      for (const keys of part.keys) {
        const end = part.strict && keys !== part.keys[part.pick(context)] ? -1 : skip(input, at, keys);
        if (end >= 0) readFrom(index + 1, input, end, context, values, out);
      }
    }
  };
  const openers = ofSequence(parts.map(openersOf));
  // A rule that has begun with its own word reads on, so that a refusal says how far it got.
  const isLed = parts.slice(0, 1).every((part) => 'keys' in part && part.keys.every((keys) => keys.length > 0));
  const needed = isLed ? [] : parts.slice(1).flatMap((part) => ('keys' in part ? wordsNeeded(part) : []));
  return {
    openers,
    print(value, start) {
      const bound: unknown[] = [];
      if (!match(pattern, value, bound)) return null;
      const words: string[] = [];
      let context = start;
      for (const part of parts) {
        const printed =
          'phrase' in part
            ? part.phrase.print(part.slot === null ? undefined : bound[part.slot], context)
            : { words: part.words[part.pick(context)] ?? [], context };
        if (printed === null) return null;
        words.push(...printed.words);
        context = printed.context;
      }
      return { words, context };
    },
    read(input, at, context) {
      for (const keys of needed) if (!liesAhead(keys, input, at)) return NO_READINGS;
      const readings: Reading<T>[] = [];
      readFrom(0, input, at, context, [], readings);
      return readings;
    },
  };
}

function template<V extends readonly unknown[]>(
  texts: readonly string[],
  phrases: readonly Phrase<unknown>[],
): Template<V> {
  let slots = 0;
  const parts = texts.flatMap((text, index): Part[] => {
    const phrase = phrases[index];
    return phrase ? [...literals(text), { phrase, slot: 'silent' in phrase ? null : slots++ }] : literals(text);
  });
  return { is: (build) => rule(parts, slots, trusted(build)), same: () => rule(parts, slots, (value) => value) };
}

/**
 * Words with slots. `[a|b|]` prints its first variant and reads any. `draw<s>` and `<is|are|be>` agree with the
 * clause's subject, and `card(s)` with the noun's number.
 */
export function say<S extends readonly Phrase<unknown>[]>(
  texts: TemplateStringsArray,
  ...slots: S
): Template<Values<S>> {
  return template(texts, slots);
}

/** Fixed words for one value. */
export function words<const T>(text: string, value: T): Phrase<T> {
  return template<[]>([text], []).is(() => value);
}

export function silent(phrase: Phrase<undefined>): Wording {
  return { ...phrase, silent: true };
}

/** The words for one particular value of a phrase. */
export function constant<T>(phrase: Phrase<T>, value: T): Wording {
  return silent({
    openers: phrase.openers,
    print: (_, context) => phrase.print(value, context),
    read: (input, at, context) =>
      phrase
        .read(input, at, context)
        .flatMap((found) => (found.value === value ? [{ ...found, value: undefined }] : [])),
  });
}

/** Words that follow from the context alone. Reading accepts any of the variants. */
export function wording(variants: readonly string[], pick: (context: Context) => number): Wording {
  return silent(rule([literal(variants, pick)], 0, () => undefined));
}
