// Number, and the little words that follow from it.
import { oneOf, only, recursive } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, around, within } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';

export function singular<T>(phrase: Phrase<T>): Phrase<T> {
  return within({ plural: false }, phrase);
}

export function plural<T>(phrase: Phrase<T>): Phrase<T> {
  return within({ plural: true }, phrase);
}

function numberedLike<T>(role: 'doer' | 'topic', phrase: Phrase<T>): Phrase<T> {
  return oneOf(
    only((context) => context[role].plural, plural(phrase)),
    only((context) => !context[role].plural, singular(phrase)),
  );
}

/** In the number of the clause's subject: "is a Zombie", "are Zombies". */
export function likeDoer<T>(phrase: Phrase<T>): Phrase<T> {
  return numberedLike('doer', phrase);
}

/** In the number of the last noun phrase. */
export function likeTopic<T>(phrase: Phrase<T>): Phrase<T> {
  return numberedLike('topic', phrase);
}

/** Nouns in a row, of which only the last takes the plural: "artifact creatures". */
export function compound<T>(word: Phrase<T>): Phrase<readonly T[]> {
  return recursive((rest) =>
    oneOf<readonly T[]>(
      say`${singular(word)} ${rest}`.is((first, others) => [first, ...others]),
      say`${word}`.is((last) => [last]),
    ),
  );
}

const PLAIN: Partial<Context> = { setting: 'battlefield', mood: 'present', infinitive: false };
const EMBEDDED: Partial<Context> = { ...PLAIN, hints: { no_pronoun: true } };

/** Words that are the same wherever they stand, but for their agreement. */
export function fixed(text: string): Wording {
  return silent(words(text, undefined));
}

/** A phrase that leaves the clause around it as it was. */
export function aside<T>(phrase: Phrase<T>): Phrase<T> {
  return within(PLAIN, phrase, 'topic', 'doer');
}

/** An aside within a noun, where "it" would seem to mean that noun. */
export function embedded<T>(phrase: Phrase<T>): Phrase<T> {
  return within(EMBEDDED, phrase, 'topic', 'doer');
}

/** The verbs in the phrase agree with the noun being built: "creatures that are attacking". */
export function relative<T>(phrase: Phrase<T>): Phrase<T> {
  return around(
    phrase,
    (outer) => ({ ...outer, infinitive: false, doer: { ...outer.doer, plural: outer.plural } }),
    (inner, { doer, infinitive }) => ({ ...inner, doer, infinitive }),
  );
}

const auxiliary: Wording = silent(
  oneOf(
    only(({ mood }) => mood === 'would', words('would', undefined)),
    only(({ mood }) => mood === 'next', words('next', undefined)),
    only(({ mood }) => mood === 'present' || mood === 'have', words('', undefined)),
  ),
);

/** Makes a noun phrase the subject of its clause. */
export function leading<T>(phrase: Phrase<T>): Phrase<T> {
  const agreed = after(phrase, (context) => ({
    ...context,
    doer: context.topic,
    infinitive: context.mood === 'would' || context.mood === 'have',
  }));
  return say`${agreed} ${auxiliary}`.same();
}

/** "A" before a singular noun. */
export const article: Wording = silent(
  oneOf(
    only((context) => !context.plural, words('a', undefined)),
    only((context) => context.plural, words('', undefined)),
  ),
);

/** For the noun being built. */
export const itself: Wording = wording(['it', 'them', 'him', 'her'], (context) => Number(context.plural));
/** For the last noun phrase. */
export const it: Wording = wording(['it', 'them'], ({ topic }) => Number(topic.plural));
/** For the subject of the clause. */
export const its: Wording = wording(['its', 'their', 'your', 'his or her', 'his', 'her'], ({ doer }) => {
  if (doer.subject === 'you') return 2;
  return Number(doer.plural || doer.kind === 'player');
});
export const they: Wording = wording(['it', 'they', 'you', 'he or she'], ({ doer }) => {
  if (doer.subject === 'you') return 2;
  return Number(doer.plural || doer.kind === 'player');
});
