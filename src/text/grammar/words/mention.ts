// Back-references. Words point at the most recent thing that they fit, so the printer uses only words that do.
import type { Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { describe, introduce, isClass, isEffect, knownIn, laterName, recall, referentOf } from '../../discourse.ts';
import { convert, oneOf, only, prefer, unprinted } from '../../kit/choice.ts';
import type { Context, Referent, Way } from '../../kit/context.ts';
import { sameValue, trusted, without } from '../../kit/data.ts';
import { OWN_WORDS } from '../../kit/openers.ts';
import { keep, keysOf, type Phrase, type Reading, skip, type Wording } from '../../kit/phrase.ts';
import { around, lands } from '../../kit/scope.ts';
import { say, silent, wording } from '../../kit/template.ts';
import type { Known } from '../../sketch.ts';
import { ordinal } from './lexicon.ts';
import type { Case } from './pointer-words.ts';
import { looseWords, OPENERS, wordsFor } from './pointer-words.ts';

/** The wordings that could point at a referent, the best first, with words apart by spaces. */
type Pointers = (referent: Known, context: Context) => readonly string[];

function pointer(
  all: Pointers,
  preferred: Pointers,
  said: (context: Context, known: Referent, text: string) => Context,
  /** Wordings that are only read, and only where none of the others points at anything. */
  loose: Pointers = () => [],
): Phrase<Subject> {
  return {
    print(subject, context) {
      const known = subject === undefined ? undefined : referentOf(subject, context);
      if (!known || known.implied) return null;
      const recent = knownIn(context);
      const reaches = (text: string): boolean => recent.find((other) => all(other, context).includes(text)) === known;
      const text = preferred(known, context).find(reaches);
      return text === undefined ? null : { words: text.split(' '), context: said(context, known, text) };
    },
    read(input, at, context) {
      const readings: Reading<Subject>[] = [];
      const recent = knownIn(context);
      for (const pointers of [all, loose]) {
        for (const known of recent) {
          for (const text of pointers(known, context)) {
            const end = skip(input, at, text.split(' '));
            if (end >= 0) keep(readings, { value: known.subject, end, context: said(context, known, text) });
          }
        }
      }
      return readings;
    },
  };
}

/** The source of the damage that has just been dealt. */
function lastDealer(context: Context): Subject | undefined {
  return knownIn(context).find(isEffect)?.dealer;
}

/** In "it deals 4 damage instead", "it" is what dealt the last damage, and not what was dealt it. */
export const sameDealer: Phrase<Subject> = {
  openers: new Set(['it']),
  print: () => null,
  read(input, at, context) {
    const isDealing = input.tokens[at]?.key === 'it' && /^(deals|also)$/.test(input.tokens[at + 1]?.key ?? '');
    const value = isDealing ? lastDealer(context) : undefined;
    if (value === undefined || isClass(value)) return [];
    return [{ value, end: skip(input, at, ['it']), context: { ...context, topic: describe(value, context) } }];
  },
};

function suits(way: Way, known: Referent, role: Case, context: Context): boolean {
  const { doer, hints } = context;
  if (way !== 'pronoun') return true;
  if (known.kind === 'player') return role !== 'object' && sameValue(doer.subject, known.subject);
  if (hints.no_pronoun || known.faded) return false;
  const dealer = role === 'subject' && hints.each ? lastDealer(context) : undefined;
  if (dealer !== undefined && !sameValue(dealer, known.subject)) return false;
  const isPointedAt = role !== 'possessive' && hints.point && known.fresh && known.ways.includes('noun');
  return !isPointedAt;
}

export function mention(role: Case): Phrase<Subject> {
  const { print, read } = pointer(
    (known, context) => known.ways.flatMap((way) => wordsFor(way, known, role, context)),
    (known, context) =>
      known.ways
        .filter((way) => suits(way, known, role, context))
        .flatMap((way) => wordsFor(way, known, role, context)),
    (context, known, text) => ({
      ...recall(context, known),
      topic: { ...known, plural: known.plural || text === 'they' },
    }),
    (known, context) => looseWords(known, role, context),
  );
  return { print, read, openers: OPENERS };
}

/** One role of a verb is not "it" for another: in "attach this Equipment to it", "it" is something else. */
export function apartFrom<T>(role: 'doer' | 'topic', phrase: Phrase<T>): Phrase<T> {
  const hidden = (context: Context): Known | undefined =>
    context[role].kind === 'player' ? undefined : referentOf(laterName(context[role].subject), context);
  const withWays = (context: Context, known: Known | undefined, ways: readonly Way[]): Context =>
    known
      ? {
          ...context,
          referents: context.referents.map((other) => (other.subject === known.subject ? { ...other, ways } : other)),
        }
      : context;
  return around(
    phrase,
    (outer) =>
      withWays(outer, hidden(outer), hidden(outer)?.ways.filter((way) => way !== 'pronoun' && way !== 'noun') ?? []),
    (inner, outer) => withWays(inner, hidden(outer), hidden(outer)?.ways ?? []),
  );
}

function nameOf(phrase: Phrase<Subject>): Phrase<string> {
  return convert(phrase, {
    read: (subject) => (typeof subject === 'object' && 'ref' in subject ? subject.ref : undefined),
    print: (ref) => ({ ref }),
  });
}

/** Prints for a name that is bound outside the text at hand. */
function unbound(text: string): Phrase<string> {
  return {
    print: (name, context) => (typeof name === 'string' ? { words: text.split(' '), context } : null),
    read: () => [],
    openers: new Set(),
  };
}

/** The name of an earlier target or effect, as "them" or "those cards". */
export const named: Phrase<string> = oneOf(nameOf(mention('object')), unbound('those'));

const theRest: Pointers = ({ pool }) => (pool ? ['the rest'] : []);

/** The name of the latest pool of cards, as "the rest". */
export const remainder: Phrase<string> = nameOf({
  ...pointer(theRest, theRest, (context) => context),
  openers: new Set(['the']),
});

const thisWay: Pointers = (known, { referents }) => {
  if (known.participle === undefined || !isEffect(known)) return [];
  const peers = referents.filter((other) => isEffect(other) && other.participle === known.participle);
  return [`${known.participle} this way`, `${known.participle} the ${ordinal(peers.indexOf(known))} time`];
};

/** The name of an earlier effect of the text at hand, as "sacrificed this way". */
export const knownDeed: Phrase<string> = oneOf(nameOf(pointer(thisWay, thisWay, (context) => context)));

/** The name of any earlier effect. */
export const deed: Phrase<string> = oneOf(knownDeed, unbound('affected this way'));

/** The name of the effect just before, or of the last that did this, which needs no words. */
export function lastDeed(text: string, participle?: string): Phrase<string> {
  const last: Pointers = (known) =>
    isEffect(known) && (participle ?? known.participle) === known.participle ? [text] : [];
  return nameOf({ ...pointer(last, last, (context) => context), openers: new Set(keysOf(text).slice(0, 1)) });
}

/** Handles the `as` of a target or an effect. The reader names everything, by position, and tidies up afterwards. */
export function naming<T extends object>(
  unnamed: (context: Context) => string,
  phrase: Phrase<T>,
  declare: (context: Context, value: T, name: string) => Context,
): Phrase<T> {
  return {
    openers: phrase.openers,
    print(value, context) {
      const printed = isRecord(value) ? phrase.print(without(value, 'as'), context) : null;
      if (!printed || !isRecord(value)) return null;
      const name = typeof value.as === 'string' ? value.as : unnamed(printed.context);
      return { words: printed.words, context: declare(printed.context, trusted(value), name) };
    },
    read: (input, at, context) =>
      phrase.read(input, at, context).map((reading) => {
        const name = `${unnamed(context)}#${at}`;
        return {
          ...reading,
          value: { ...reading.value, as: name },
          context: declare(reading.context, reading.value, name),
        };
      }),
  };
}

/** A later "it" can mean `this` or `attached` once it has been named. An instant or sorcery repeats its name. */
export function remember(context: Context): Context {
  const known = referentOf(context.topic.subject, context);
  if (known) return recall(context, known);
  return context.topic.kind === 'spell' ? context : introduce(context, { ...context.topic, ways: ['pronoun'] });
}

export const ownName: Wording = silent({
  openers: OWN_WORDS,
  print: (_, context) => ({ words: [context.voice.name], context }),
  read(input, at, context) {
    const end = skip(input, at, keysOf(context.voice.name));
    return end < 0 ? [] : [{ value: undefined, end, context }];
  },
});

const selfName: Phrase<undefined> = {
  openers: OWN_WORDS,
  print: (_, context) => ({ words: [context.voice.self], context }),
  read: (input, at, context) =>
    context.voice.names
      .filter((name) => name.startsWith(input.tokens[at]?.text ?? '\n'))
      .map((name) => ({ value: undefined, end: skip(input, at, keysOf(name)), context }))
      .filter(({ end }) => end >= 0),
};

const SELF_NOUNS =
  'creature artifact enchantment land planeswalker permanent token emblem card aura equipment vehicle saga class';
const selfNoun: Wording = wording([...SELF_NOUNS.split(' '), 'artifact land', 'artifact creature'], () => 0);

/** `this`, by name. */
export const self: Wording = silent(
  oneOf(
    say`this spell ${lands('zone', 'stack')}`.is(() => undefined),
    prefer(
      (_, { floating }) => floating.zone !== undefined && floating.zone !== 'anywhere',
      say`this card`.is(() => undefined),
    ),
    selfName,
    unprinted(say`this ${selfNoun}`.is(() => undefined)),
    only(({ voice }) => voice.kind === 'spell', unprinted(say`this spell`.is(() => undefined))),
  ),
);
