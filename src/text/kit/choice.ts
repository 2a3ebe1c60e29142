import type { Context } from './context.ts';
import { sameContent, trusted } from './data.ts';
import { canRead, fitting, ofAny, startsOf, WORDLESS } from './openers.ts';
import { type Input, keep, keysOf, NO_READINGS, type Phrase, type Reading, skip, takeSteps } from './phrase.ts';
import { takePrintingStep } from './printing-limit.ts';
import { words } from './template.ts';
import { spell } from './words.ts';

const POSITIONS = 2 ** 16;
let choices = 0;

/** Ordered choice: prints by the first rule that can, and reads by those that can start at the next word. */
function choice<T>(rules: readonly Phrase<T>[], remembers: boolean): Phrase<T> {
  const id = choices++;
  const rulesAt = (input: Input, at: number): readonly Phrase<T>[] => {
    const lexeme = input.lexemes[at];
    if (!lexeme) return rules;
    lexeme.rules[id] ??= rules.filter(({ openers }) => canRead(startsOf(openers), lexeme.key));
    return trusted(lexeme.rules[id]);
  };
  return {
    openers: ofAny(rules.map(({ openers }) => openers)),
    print(value, context) {
      for (const rule of rules) {
        takePrintingStep();
        const printed = rule.print(value, context);
        if (printed) return printed;
      }
      return null;
    },
    read(input, at, context) {
      const candidates = rulesAt(input, at);
      if (candidates.length === 0) return NO_READINGS;
      const memo = remembers ? memoOf(input, context) : undefined;
      const known = memo?.get(id * POSITIONS + at);
      if (known) return trusted(known);
      const readings: Reading<T>[] = [];
      input.patience.depth--;
      takeSteps(input, candidates.length);
      for (const rule of candidates) for (const reading of rule.read(input, at, context)) keep(readings, reading);
      input.patience.depth++;
      memo?.set(id * POSITIONS + at, readings);
      return readings;
    },
  };
}

function memoOf(input: Input, context: Context): Map<number, readonly Reading<unknown>[]> {
  const known = input.memo.get(context);
  if (known) return known;
  const memo = new Map<number, readonly Reading<unknown>[]>();
  input.memo.set(context, memo);
  return memo;
}

/** Its readings are remembered by position and context. */
export function oneOf<T>(...rules: readonly Phrase<T>[]): Phrase<T> {
  return choice(rules, true);
}

export const nothing: Phrase<undefined> = words('', undefined);

export function optional<T>(phrase: Phrase<T>): Phrase<T | undefined> {
  return {
    openers: ofAny([phrase.openers, WORDLESS]),
    print: (value, context) => (value === undefined ? { words: [], context } : phrase.print(value, context)),
    read: (input, at, context) => [...phrase.read(input, at, context), { value: undefined, end: at, context }],
  };
}

/** Refuses a field that is left out. */
export function present<T>(phrase: Phrase<T>): Phrase<T> {
  return prefer((value) => value !== undefined, phrase);
}

/** Words that are there when a field is `true`. */
export function flag(text: string): Phrase<true | undefined> {
  return optional(words(text, true));
}

/** Words for each member of a closed list. */
export function table<K extends string>(texts: Readonly<Record<K, string>>): Phrase<K> {
  return choice(
    Object.entries<string>(texts).map(([value, text]) => words(text, trusted<K>(value))),
    false,
  );
}

/** Members of a closed list that are their own words. */
export function vocabulary<K extends string>(values: readonly K[], text: (value: K) => string = String): Phrase<K> {
  return choice(
    values.map((value) => words(text(value), value)),
    false,
  );
}

/** Any string, which reads back where up to `length` tokens fit the pattern. The first of several fits `first`. */
export function spelled(pattern: RegExp, length = 1, first = length === 1 ? pattern : /./): Phrase<string> {
  return {
    openers: fitting(first),
    print: (value, context) => (typeof value === 'string' ? { words: [value], context } : null),
    read(input, at, context) {
      const readings: Reading<string>[] = [];
      for (let end = Math.min(at + length, input.tokens.length); end > at; end--) {
        const tokens = input.tokens.slice(at, end);
        const value = spell(tokens.map((token) => token.text));
        if (!pattern.test(value)) continue;
        const keys = tokens.map((token) => token.key);
        readings.push({ value, end: skip(input, at, keys), context });
      }
      return readings;
    },
  };
}

/** A phrase that is defined later, so that rules can be recursive while files are not. */
export function forward<T>(): Phrase<T> & { define(phrase: Phrase<T>): void } {
  let defined: Phrase<T> | undefined;
  const phrase = (): Phrase<T> => {
    if (defined) return defined;
    throw new Error('A phrase was declared and never defined');
  };
  return {
    openers: () => startsOf(phrase().openers),
    print: (value, context) => phrase().print(value, context),
    read: (input, at, context) => phrase().read(input, at, context),
    define(definition) {
      defined = definition;
    },
  };
}

export function recursive<T>(build: (self: Phrase<T>) => Phrase<T>): Phrase<T> {
  const self = forward<T>();
  self.define(build(self));
  return self;
}

export interface Conversion<A, B> {
  readonly read: (said: A, context: Context) => B | undefined;
  readonly print: (value: B, context: Context) => A | undefined;
}

/** Regroups a value in a way that no pattern can. It prints only what reads back whole, so it cannot drop a field. */
export function convert<A, B>(phrase: Phrase<A>, conversion: Conversion<A, B>): Phrase<B> {
  return {
    openers: phrase.openers,
    print(value, context) {
      const said = value === undefined ? undefined : conversion.print(trusted(value), context);
      if (said === undefined || !sameContent(conversion.read(said, context), value)) return null;
      return phrase.print(said, context);
    },
    read(input, at, context) {
      const said = phrase.read(input, at, context);
      if (said.length === 0) return NO_READINGS;
      return said.flatMap((reading) => {
        const value = conversion.read(reading.value, context);
        return value === undefined ? [] : [{ value, end: reading.end, context: reading.context }];
      });
    },
  };
}

/** Prints as though these fields were written out. */
export function defaulting<T extends object>(phrase: Phrase<T>, defaults: (value: T) => Partial<T>): Phrase<T> {
  return {
    ...phrase,
    print(value, context) {
      if (typeof value !== 'object' || value === null) return null;
      return phrase.print({ ...defaults(trusted(value)), ...value }, context);
    },
  };
}

/** A matter of style: printed only where the test holds, and read anywhere. */
export function prefer<T>(test: (value: NoInfer<T>, context: Context) => boolean, phrase: Phrase<T>): Phrase<T> {
  return {
    ...phrase,
    print(value, context) {
      // A field that is left out reaches the test only if the phrase allows for that.
      if (value === undefined && !phrase.print(value, context)) return null;
      return test(trusted(value), context) ? phrase.print(value, context) : null;
    },
  };
}

/** A matter of meaning: neither printed nor read unless the context allows it. */
export function only<T>(test: (context: Context) => boolean, phrase: Phrase<T>): Phrase<T> {
  return {
    openers: phrase.openers,
    print: (value, context) => (test(context) ? phrase.print(value, context) : null),
    read: (input, at, context) => (test(context) ? phrase.read(input, at, context) : NO_READINGS),
  };
}

export function unprinted<T>(phrase: Phrase<T>): Phrase<T> {
  return { ...phrase, print: () => null };
}

export function unread<T>(phrase: Phrase<T>): Phrase<T> {
  return { print: phrase.print, read: () => NO_READINGS, openers: new Set() };
}

/** Saves time: not tried unless this word lies ahead. */
export function needing<T>(key: string, phrase: Phrase<T>): Phrase<T> {
  return {
    ...phrase,
    read: (input, at, context) => ((input.last.get(key) ?? -1) >= at ? phrase.read(input, at, context) : NO_READINGS),
  };
}

/** Read only where these words come next. They are left unread. */
export function followedBy<T>(text: string, phrase: Phrase<T>): Phrase<T> {
  const keys = keysOf(text);
  return {
    ...phrase,
    read: (input, at, context) =>
      phrase
        .read(input, at, context)
        .filter(({ end }) => keys.every((key, index) => input.tokens[end + index]?.key === key)),
  };
}

/** A matter of meaning: neither printed nor read unless the value passes, in the context before it. */
export function provided<T>(test: (value: NoInfer<T>, context: Context) => boolean, phrase: Phrase<T>): Phrase<T> {
  return {
    ...prefer(test, phrase),
    read: (input, at, context) => phrase.read(input, at, context).filter(({ value }) => test(value, context)),
  };
}

/** A wording that is only read, as what `meaning` makes of it. What it stands for is printed in other words. */
export function readAs<A, B>(phrase: Phrase<A>, meaning: Conversion<A, B>['read']): Phrase<B> {
  return convert(phrase, { read: meaning, print: () => undefined });
}
