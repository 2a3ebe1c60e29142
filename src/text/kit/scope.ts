// How phrases change the context.

import { isRecord } from '../../language/nodes.ts';
import type { Context, Hint } from './context.ts';
import { type Fields, trusted, without } from './data.ts';
import { ofSequence, WORDLESS } from './openers.ts';
import { NO_READINGS, type Phrase, type Wording } from './phrase.ts';
import { silent } from './template.ts';

/** Runs a phrase in a changed context, and then decides what of its changes to keep. */
export function around<T>(
  phrase: Phrase<T>,
  enter: (outer: Context) => Context,
  leave: (inner: Context, outer: Context, value: T) => Context,
): Phrase<T> {
  return {
    openers: phrase.openers,
    print(value, outer) {
      const printed = phrase.print(value, enter(outer));
      return printed && { words: printed.words, context: leave(printed.context, outer, trusted(value)) };
    },
    read(input, at, outer) {
      const readings = phrase.read(input, at, enter(outer));
      if (readings.length === 0) return NO_READINGS;
      return readings.map(({ value, end, context }) => ({ value, end, context: leave(context, outer, value) }));
    },
  };
}

/** Updates the context once the phrase has been said. */
export function after<T>(phrase: Phrase<T>, update: (context: Context, value: T) => Context): Phrase<T> {
  return around(
    phrase,
    (outer) => outer,
    (inner, _, value) => update(inner, value),
  );
}

function patched(context: Context, source: Partial<Context>, fields: readonly (keyof Context)[]): Context {
  if (fields.every((field) => context[field] === source[field])) return context;
  const copy = { ...context };
  for (const field of fields) Reflect.set(copy, field, source[field]);
  return copy;
}

/** Readings are remembered by context, so one outer context must always give the same inner one. */
function patching(patch: Partial<Context>, fields: readonly (keyof Context)[]): (outer: Context) => Context {
  const inners = new WeakMap<Context, Context>();
  return (outer) => {
    if (fields.every((field) => outer[field] === patch[field])) return outer;
    const inner = inners.get(outer) ?? patched(outer, patch, fields);
    inners.set(outer, inner);
    return inner;
  };
}

/** Sets these fields for the length of the phrase. Those in `kept` are only restored. */
export function within<T>(patch: Partial<Context>, phrase: Phrase<T>, ...kept: (keyof Context)[]): Phrase<T> {
  const fields = trusted<(keyof Context)[]>(Object.keys(patch));
  const restored = [...fields, ...kept];
  // Readings are remembered by context, so one outer context must always give the same inner one.
  let last: readonly [outer: Context, inner: Context] | undefined;
  const enter = (outer: Context): Context => {
    if (last?.[0] !== outer) last = [outer, patched(outer, patch, fields)];
    return last[1];
  };
  return around(phrase, enter, (inner, outer) => (inner === enter(outer) ? outer : patched(inner, outer, restored)));
}

/** No words: only a change to the context from here on. */
export function henceforth(patch: Partial<Context>): Wording {
  const fields = trusted<(keyof Context)[]>(Object.keys(patch));
  const enter = patching(patch, fields);
  return silent({
    openers: WORDLESS,
    print: (_, context) => ({ words: [], context: enter(context) }),
    read: (_, end, context) => [{ value: undefined, end, context: enter(context) }],
  });
}

/** Sets a hint while the phrase is printed. */
export function hinted<T>(
  hint: Hint,
  phrase: Phrase<T>,
  test: (value: T, context: Context) => boolean = () => true,
): Phrase<T> {
  return {
    ...phrase,
    print(value, outer) {
      const hints = { ...outer.hints, [hint]: test(trusted(value), outer) };
      const printed = phrase.print(value, { ...outer, hints });
      return printed && { words: printed.words, context: { ...printed.context, hints: outer.hints } };
    },
  };
}

/**
 * A field that is said somewhere inside the phrase, by `lands`: the zone in "return this card from your graveyard".
 * If nothing inside says it, `fallback` does, after the phrase.
 */
export function floating<T extends object, K extends string, V>(
  field: K,
  phrase: Phrase<T>,
  fallback: Phrase<V>,
): Phrase<T & Readonly<Record<K, V>>> {
  const enter = (outer: Context, value: unknown): Context => ({
    ...outer,
    floating: { ...outer.floating, [field]: value },
    landed: { ...outer.landed, [field]: undefined },
  });
  const leave = (inner: Context, outer: Context): Context => ({
    ...inner,
    floating: outer.floating,
    landed: { ...inner.landed, [field]: outer.landed[field] },
  });
  return {
    openers: ofSequence([phrase.openers, fallback.openers]),
    print(value, outer) {
      if (!isRecord(value)) return null;
      const body = phrase.print(without(value, field), enter(outer, value[field]));
      if (!body) return null;
      const context = leave(body.context, outer);
      const tail = body.context.landed[field] ? { words: [], context } : fallback.print(value[field], context);
      return tail && { words: [...body.words, ...tail.words], context: tail.context };
    },
    read: (input, at, outer) =>
      phrase.read(input, at, enter(outer, undefined)).flatMap((body) => {
        const context = leave(body.context, outer);
        const landed = body.context.landed[field];
        const tails = landed ? [{ value: landed, end: body.end, context }] : fallback.read(input, body.end, context);
        return tails.map((tail) => ({ ...tail, value: trusted(without({ ...body.value, [field]: tail.value })) }));
      }),
  };
}

/** No words: the words beside it say that a `floating` field has this value. */
export function lands(field: string, value: string | true): Wording {
  const land = (context: Context): Context => ({ ...context, landed: { ...context.landed, [field]: value } });
  const isOpen = (landed: Fields): boolean => landed[field] === undefined || landed[field] === value;
  return silent({
    openers: WORDLESS,
    print: (_, context) => (context.floating[field] === value ? { words: [], context: land(context) } : null),
    read: (_, end, context) =>
      field in context.floating && isOpen(context.landed) ? [{ value: undefined, end, context: land(context) }] : [],
  });
}
