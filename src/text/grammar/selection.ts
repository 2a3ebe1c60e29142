import type { Filter, Selection, Selector, Subject } from '../../language/axes.ts';
import type { OneOrMore } from '../../language/vocabulary.ts';
import { describe } from '../discourse.ts';
import { convert, oneOf, unread } from '../kit/choice.ts';
import { contains } from '../kit/data.ts';
import { between, list, oneOrMore } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { after, hinted } from '../kit/scope.ts';
import { say, words } from '../kit/template.ts';
import { union } from './filter.ts';
import { noun } from './forward.ts';
import { nouns } from './lexicon.ts';
import { anyAbility } from './noun.ts';

/** Notes what the phrase stands for, so that later words can agree with it. */
export function topical<T extends Subject>(phrase: Phrase<T>, isPlural?: boolean): Phrase<T> {
  return after(phrase, (context, subject) => {
    const topic = describe(subject, context);
    return { ...context, topic: isPlural === undefined ? topic : { ...topic, plural: isPlural } };
  });
}

export const players = nouns(['player', 'opponent']);
export const selector: Phrase<Selector> = oneOf<Selector>(players, noun);

const SHARED = ['controller', 'owner'] as const;
const SHARED_ON_STACK = ['controller', 'targets', 'single_target'] as const;

/** What follows the last noun of a list is said of them all: "artifact creature or Vehicle you control". */
export function distribute<S extends Selector>(members: readonly S[]): readonly S[] {
  const last = members.at(-1);
  if (typeof last !== 'object') return members;
  const fields = (last.zone === 'stack' ? SHARED_ON_STACK : SHARED).filter((field) => last[field] !== undefined);
  return members.map((member) => {
    if (typeof member !== 'object' || member.zone !== last.zone) return member;
    if (
      fields.some((field) => member[field] !== undefined) ||
      (member.not !== undefined && contains(member.not, isYou))
    )
      return member;
    return { ...member, ...Object.fromEntries(fields.map((field) => [field, last[field]])) };
  });
}

const isYou = (node: unknown): boolean => node === 'you';

/** A list of nouns. One that would be misread as sharing its last words is printed with `apart`. */
export function selectors(member: Phrase<Selector>, conjunction: Wording, apart: string): Phrase<OneOrMore<Selector>> {
  const item = oneOf<Selector>(member, unread(words('you', 'you')));
  return oneOrMore(
    oneOf(
      convert<readonly Selector[], readonly Selector[]>(list(item, conjunction), {
        read: distribute,
        print: (all) => all,
      }),
      unread(list(item, between(apart))),
    ),
  );
}

const SPELL: Filter = { type: 'any', zone: 'stack' };

const spellOrAbility = convert<Filter, readonly Filter[]>(say`spell(s) ${union} ${anyAbility}`.same(), {
  read: (ability) => distribute([SPELL, ability]),
  print: (members) => (Array.isArray(members) ? members[1] : undefined),
});

/** Without its determiner: "player or planeswalker". */
export const selection: Phrase<Selection> = oneOf<Selection>(
  selector,
  spellOrAbility,
  selectors(selector, union, 'or else'),
  unread(words('creature(s), player(s), or planeswalker(s)', 'any')),
);

export const separate = hinted('collective', selection, () => false);
