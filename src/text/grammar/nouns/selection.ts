import type { Filter, Selection, Selector, Subject } from '../../../language/axes.ts';
import type { OneOrMore } from '../../../language/vocabulary.ts';
import { describe } from '../../discourse.ts';
import { convert, oneOf, unread } from '../../kit/choice.ts';
import { contains, sameValue } from '../../kit/data.ts';
import { between, oneOrMore, several } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, hinted } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { noun } from '../words/forward.ts';
import { nouns } from '../words/lexicon.ts';
import { union } from './head.ts';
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
/** After the last noun of a list, these could be said of it alone or of them all. */
const DOUBTFUL = [
  'any_of',
  'mana_value',
  'counter',
  'history',
  'designation',
  'underwent',
  'shares',
  'blocking_or_blocked_by',
  'attached_to',
] as const;

const isInPlay = ({ zone = 'stack', among }: Filter): boolean => zone === 'stack' && among === undefined;
const isYou = (node: unknown): boolean => node === 'you';

function sharing(member: Filter, last: Filter): Filter | undefined {
  const isAlongside = member.zone === last.zone;
  if (!isAlongside && !(isInPlay(member) && isInPlay(last))) return member;
  const usual = last.zone === 'stack' && isAlongside ? SHARED_ON_STACK : SHARED;
  const fields = usual.filter((field) => last[field] !== undefined);
  if (fields.some((field) => member[field] !== undefined) || contains(member.not, isYou)) return member;
  if (DOUBTFUL.some((field) => last[field] !== undefined && member[field] === undefined)) return undefined;
  const isNotYours =
    fields.length === 0 && sameValue(last.not, { controller: 'you' }) && !member.not && !member.controller;
  const said = isNotYours ? ['not' as const] : fields;
  return { ...member, ...Object.fromEntries(said.map((field) => [field, last[field]])) };
}

/** The words at either end of a list are said of it all: "other artifact creatures and Vehicles you control". */
function distribute(members: readonly Selector[]): readonly Selector[] | undefined {
  const [first, last] = [members[0], members.at(-1)];
  const other = typeof first === 'object' && first.except_this ? { except_this: true as const } : {};
  const shared = members.map((member) => {
    if (typeof member !== 'object') return member;
    return typeof last === 'object' ? sharing({ ...member, ...other }, last) : member;
  });
  return shared.every((member) => member !== undefined) ? shared : undefined;
}

const you = words('you', 'you');

/** A list of nouns. One that would be misread as sharing its last words is printed with `apart`. */
export function selectors(member: Phrase<Selector>, conjunction: Wording, apart: string): Phrase<OneOrMore<Selector>> {
  const item = oneOf<Selector>(member, you);
  return oneOrMore(
    oneOf(
      say`${oneOf<Selector>(member, unread(you))}`.is((single) => [single]),
      convert<readonly Selector[], readonly Selector[]>(several(item, conjunction), {
        read: distribute,
        print: (all) => all,
      }),
      unread(several(item, between(apart))),
    ),
  );
}

const SPELL: Filter = { type: 'any', zone: 'stack' };

const spellOrAbility = convert<Filter, readonly Selector[]>(say`spell(s) ${union} ${anyAbility}`.same(), {
  read: (ability) => distribute([SPELL, ability]),
  print: (members) => (typeof members[1] === 'object' ? members[1] : undefined),
});

/** Without its determiner: "player or planeswalker". */
export const selection: Phrase<Selection> = oneOf<Selection>(
  selector,
  spellOrAbility,
  selectors(selector, union, 'or else'),
  unread(words('creature(s), player(s), or planeswalker(s)', 'any')),
);

export const separate = hinted('collective', selection, () => false);
