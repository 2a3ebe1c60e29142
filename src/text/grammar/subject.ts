import {
  DEFAULT_TARGET_NAME,
  type Quantity,
  type Selection,
  type Selector,
  type Subject,
  type TargetSubject,
} from '../../language/axes.ts';
import { listOf } from '../../language/vocabulary.ts';
import {
  describe,
  forgetEach,
  introduce,
  introduceEach,
  referentOf,
  SPELL_OR_ABILITY,
  USUAL_WAYS,
} from '../discourse.ts';
import { convert, defaulting, oneOf, only, optional, prefer, spelled, unprinted, unread } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { contains, isFields } from '../kit/data.ts';
import { list, oneOrMore } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { after, around, hinted, within } from '../kit/scope.ts';
import { constant, say, silent, wording, words } from '../kit/template.ts';
import { aside, leading, plural, singular, they } from './agreement.ts';
import { count, type Measure, measured, ranged } from './amount.ts';
import { union } from './filter.ts';
import { doer, doers, group, noun, object, possessive, someDoer, something } from './forward.ts';
import { cardinal, nouns } from './lexicon.ts';
import { type Case, mention, named, naming, remainder, remember, self } from './mention.ts';
import { ownedZone } from './place.ts';

/** Notes what the phrase stands for, so that later words can agree with it. */
export function topical<T extends Subject>(phrase: Phrase<T>, isPlural?: boolean): Phrase<T> {
  return after(phrase, (context, subject) => {
    const topic = describe(subject, context);
    return { ...context, topic: isPlural === undefined ? topic : { ...topic, plural: isPlural } };
  });
}

const players = nouns(['player', 'opponent']);
const selector: Phrase<Selector> = oneOf<Selector>(players, noun);

/** Without its determiner: "player or planeswalker". */
export const selection: Phrase<Selection> = oneOf<Selection>(
  selector,
  oneOrMore(list(oneOf<Selector>(selector, unread(words('you', 'you'))), union)),
  unread(words('creature(s), player(s), or planeswalker(s)', 'any')),
);

const separate = hinted('collective', selection, () => false);

const targeted: Phrase<Selection> = oneOf<Selection>(
  say`other target ${noun}`.is((filter) => ({ ...filter, except_this: true })),
  words('target(s)', 'any'),
  say`target ${separate}`.is((target) => target),
);

const oneTarget: Phrase<TargetSubject> = oneOf<TargetSubject>(
  words('any target', { target: 'any' }),
  say`another target ${singular(noun)}`.is((filter) => ({ target: { ...filter, except_this: true } })),
  say`target ${singular(separate)}`.is((target) => ({ target })),
);

const targetGroup: Phrase<TargetSubject> = oneOf<TargetSubject>(
  oneTarget,
  ranged(targeted, (count, target) => ({ target, count })),
  say`${count} ${plural(targeted)}`.is((count, target) => ({ target, count })),
);

const perPlayer = around(targetGroup, (outer) => introduceEach(outer, { class: 'player' }), forgetEach);

const repeatedGroup: Phrase<TargetSubject> = say`${perPlayer} for each ${singular(players)}`.is((each, for_each) => ({
  ...each,
  for_each,
}));

const target: Phrase<Subject> = naming<TargetSubject>(
  () => DEFAULT_TARGET_NAME,
  oneOf<TargetSubject>(
    targetGroup,
    // Unless it speaks of that player, "for each opponent" would be read as a count.
    convert<TargetSubject, TargetSubject>(repeatedGroup, {
      read: (said) => (contains(said, (node) => node === 'each') ? said : undefined),
      print: (said) => said,
    }),
    unread(repeatedGroup),
  ),
  (context, subject, ref) => {
    const topic = { ...describe(subject, context), subject: { ref } };
    return { ...introduce(context, { ...topic, ways: USUAL_WAYS }), topic };
  },
);

const PICKED: Measure = { figures: 'words', forEach: true, equal: 'a number of' };

/** Things that a player picks: "a creature", "up to two land cards". */
export function picked<T, R extends { readonly count?: Quantity }>(
  what: Phrase<T>,
  build: (count: Quantity, said: T) => R,
): Phrase<R> {
  return defaulting<R>(oneOf(ranged(what, build), measured(PICKED, what, build)), (said) => ({ count: 1, ...said }));
}

const chooser: Phrase<Subject | 'random'> = oneOf<Subject | 'random'>(
  words('at random', 'random'),
  say`of ${aside(possessive)} choice`.is((player) => player),
);

const among = defaulting(
  oneOf<Subject & { readonly count?: Quantity }>(
    say`${cardinal} of ${named}`.is((count, among) => ({ choose: { type: 'any', among }, count })),
    ranged(
      say`of ${named}`.is((name) => name),
      (count, among) => ({ choose: { type: 'any', among }, count }),
    ),
  ),
  () => ({ count: 1 }),
);

const choice: Phrase<Subject> = topical(
  oneOf<Subject>(
    among,
    say`${picked(separate, (count, choose) => ({ choose, count }))} ${optional(chooser)}`.is((chosen, by) => ({
      ...chosen,
      by,
    })),
  ),
);

const ownLibrary = oneOf<Subject | undefined>(
  only(({ actor }) => actor === 'you', words('your library', undefined)),
  only(({ actor }) => actor !== 'you', words('their library', undefined)),
  say`${aside(possessive)} library`.is((owner) => owner),
);
const reach: Wording = wording(['reach', 'reveal', 'exile', 'mill', 'reveals', 'exiles'], () => 0);

const top: Phrase<Subject> = topical(
  oneOf<Subject>(
    say`the top card of ${ownLibrary}`.is((of) => ({ top: 1, of })),
    say`all but the bottom card of ${ownLibrary}`.is((of) => ({ top: { all_but: 1 }, of })),
    say`all but the bottom ${cardinal} cards of ${ownLibrary}`.is((all_but, of) => ({ top: { all_but }, of })),
    say`cards from the top of ${ownLibrary} until ${they} ${reach} a ${within({ setting: 'cards' }, singular(noun))}`.is(
      (of, until) => ({ top: { until }, of }),
    ),
    say`the top ${count} cards of ${ownLibrary}`.is((top, of) => ({ top, of })),
  ),
);

const attachedAs: Wording = silent({
  print: (_, context) => ({ words: context.voice.attached, context }),
  read: say`[enchanted|equipped|attached] [creature|permanent|land|artifact|enchantment|planeswalker|player]`.is(
    () => undefined,
  ).read,
});

const role: Phrase<Subject> = oneOf<Subject>(
  after(
    topical(
      oneOf<Subject>(
        say`${self}`.is(() => 'this'),
        say`${attachedAs}`.is(() => 'attached'),
      ),
    ),
    remember,
  ),
  topical(
    oneOf<Subject>(
      words('defending player', 'defending_player'),
      words('the chosen [creature|permanent]', 'chosen'),
      say`${remainder}`.is((rest) => ({ rest })),
      say`the rest of ${named}`.is((rest) => ({ rest })),
    ),
  ),
);

/** For what is bound outside the text at hand, or has gone unmentioned. */
const stranger: Phrase<Subject> = topical(
  unread(
    oneOf<Subject>(
      words('the object involved', 'event_subject'),
      words('the player involved', 'event_player'),
      words('the source involved', 'event_source'),
      words('that same one', 'each'),
      words('the target', { ref: DEFAULT_TARGET_NAME }),
      say`the ${spelled(/^$/)} one`.is((ref) => ({ ref })),
    ),
  ),
);

const collective = hinted('collective', selector);
const you = words('you', 'you');

function classOf(member: Phrase<Selector>, isPlural?: boolean): Phrase<Subject> {
  const members = oneOrMore(list(oneOf<Selector>(member, unread(you))));
  return topical(
    say`${members}`.is((all) => ({ class: all })),
    isPlural,
  );
}

const eachMember: Phrase<Selector> = say`each ${singular(collective)}`.is((member) => member);
const everyMember: Phrase<Selector> = oneOf<Selector>(
  words('your opponents', 'opponent'),
  say`all ${plural(collective)}`.is((member) => member),
);
const bareMember: Phrase<Selector> = oneOf<Selector>(words('your opponents', 'opponent'), plural(collective));

const each = oneOf<Subject>(
  classOf(eachMember, false),
  topical(unread(words('each possible target', { class: 'any' })), false),
);
const bare = classOf(bareMember);
const all = classOf(everyMember);
const anyOne = topical(
  say`a ${singular(separate)}`.is((member) => ({ class: member })),
  false,
);

function isSingledOut(subject: Subject, { hints }: Context): boolean {
  if (!isFields(subject) || !('class' in subject)) return false;
  return hints.each === true || listOf(subject.class).every((member) => typeof member === 'string');
}

const eachPlayer = prefer<Subject>(isSingledOut, each);

const wholeZone: Phrase<Subject> = topical(
  say`${aside(possessive)} ${ownedZone}`.is((owner, zone) => ({ class: { type: 'any', zone, owner } })),
);

/** "Target creature's", but not "target creature you control's". */
function isShort(subject: Subject): boolean {
  return !contains(
    subject,
    (node) => isFields(node) && Object.keys(node).some((key) => !['target', 'as', 'type'].includes(key)),
  );
}

const controllers = wording(['controller', 'controllers'], ({ topic }) => Number(topic.plural));
const owners = wording(['owner', 'owners'], ({ topic }) => Number(topic.plural));

const plainPossessive: Phrase<Subject> = oneOf<Subject>(
  topical(words('your', 'you')),
  mention('possessive'),
  say`${oneOf<Subject>(role, prefer(isShort, target), each)} ['s|']`.is((owner) => owner),
);

const relation: Phrase<Subject> = topical(
  oneOf<Subject>(
    // Who targets is who controls the spell or ability.
    only(
      (context) =>
        referentOf('event_source', context)?.kind === SPELL_OR_ABILITY && !referentOf('event_player', context),
      say`${constant(mention('possessive'), 'event_source')} controller`.is(() => 'event_player'),
    ),
    say`${plainPossessive} ${controllers}`.is((controller_of) => ({ controller_of })),
    say`${plainPossessive} ${owners}`.is((owner_of) => ({ owner_of })),
    say`the [controller|controllers] of ${object}`.is((controller_of) => ({ controller_of })),
    say`the [owner|owners] of ${object}`.is((owner_of) => ({ owner_of })),
  ),
);

function individual(as: Case): Phrase<Subject> {
  return oneOf<Subject>(topical(you), mention(as), role, target, top, relation, stranger);
}

const asSubject = individual('subject');
const asObject = individual('object');

possessive.define(
  oneOf<Subject>(
    plainPossessive,
    say`${relation} 's`.is((owner) => owner),
    unread(say`${oneOf(asObject, choice)} 's`.is((owner) => owner)),
  ),
);
object.define(oneOf<Subject>(asObject, choice, wholeZone, eachPlayer, all, each, unprinted(bare)));
group.define(oneOf<Subject>(asObject, bare, all, each, unread(choice)));
something.define(oneOf<Subject>(asObject, anyOne, unread(choice)));
doer.define(leading(oneOf<Subject>(asSubject, eachPlayer, bare, all, each, choice)));
doers.define(leading(oneOf<Subject>(asSubject, bare, all, each, unread(choice))));
someDoer.define(leading(oneOf<Subject>(asSubject, anyOne, unread(choice))));

/** Any one of a class, or one thing, before a verb. Without `leading`, for those who add to it. */
export const someone: Phrase<Subject> = oneOf<Subject>(asSubject, anyOne, unread(choice));

/** A verb's own subject. Until the clause ends, the members of a class are `each`. */
export function patient(phrase: Phrase<Subject>): Phrase<Subject> {
  return after(phrase, (context, subject) => {
    const isClass = typeof subject === 'object' && 'class' in subject;
    return isClass && context.doer.subject !== 'each' ? introduceEach(context, subject) : context;
  });
}

/** What receives damage or counters: "each creature", "each of up to two target creatures". */
export const recipient: Phrase<Subject> = patient(
  oneOf<Subject>(
    prefer<Subject>(
      (subject, context) => describe(subject, context).plural && isFields(subject) && !('class' in subject),
      say`each of ${oneOf(asObject, choice)}`.is((subject) => subject),
    ),
    asObject,
    choice,
    each,
  ),
);
