import { DEFAULT_TARGET_NAME, type Selector, type Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { listOf } from '../../../language/vocabulary.ts';
import {
  describe,
  forgetEach,
  introduceEach,
  isClass,
  knownIn,
  laterName,
  referentOf,
  SPELL_OR_ABILITY,
} from '../../discourse.ts';
import { convert, oneOf, only, prefer, spelled, unprinted, unread, vocabulary } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { contains } from '../../kit/data.ts';
import { and } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { skip } from '../../kit/phrase.ts';
import { after, around, hinted } from '../../kit/scope.ts';
import { constant, say, silent, wording, words } from '../../kit/template.ts';
import { PERMANENT_OR_PLAYER } from '../../sketch.ts';
import { aside, leading, plural, singular } from '../words/agreement.ts';
import { doer, doers, group, noun, object, possessive, someDoer, something } from '../words/forward.ts';
import { apartFrom, mention, named, remainder, remember, sameDealer, self } from '../words/mention.ts';
import { anyCondition, playerFact } from '../words/noun-forward.ts';
import type { Case } from '../words/pointer-words.ts';
import { choice, top } from './picking.ts';
import { ownedZone } from './place.ts';
import { players, selector, selectors, separate, topical } from './selection.ts';
import { target } from './target.ts';

const EXILED: Subject = { class: { type: 'any', zone: 'exile', exiled_with_this: true } };
const HOSTS = ['creature', 'permanent', 'land', 'artifact', 'enchantment', 'planeswalker', 'player'];
const host = say`[enchanted|equipped|attached] ${oneOf(vocabulary(HOSTS), words('opponent', 'player'))}`.same();

/** The noun tells a reader what an Aura enchants. */
const attached: Phrase<Subject> = {
  openers: host.openers,
  print: (subject, context) =>
    subject === 'attached'
      ? { words: context.voice.attached, context: { ...context, topic: describe(subject, context) } }
      : null,
  read: (input, at, context) =>
    host.read(input, at, context).map(({ value: kind, end }) => ({
      value: 'attached',
      end,
      context: { ...context, topic: { ...describe('attached', context), kind } },
    })),
};

/** What another ability of this permanent exiled (CR 607.2a). */
const linked: Phrase<Subject> = only(
  ({ referents, voice }) => voice.kind !== 'spell' && !referents.some(({ participle }) => participle === 'exiled'),
  oneOf(topical(words('the exiled card', EXILED), false), unprinted(topical(words('the exiled cards', EXILED)))),
);

const role: Phrase<Subject> = oneOf<Subject>(
  after(oneOf<Subject>(topical(say`${self}`.is(() => 'this')), attached), remember),
  unprinted(linked),
  topical(
    oneOf<Subject>(
      words('[defending|the defending] player', 'defending_player'),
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
  const members = selectors(member, and, 'as well as');
  return topical(
    say`${members}`.is((all) => ({ class: all })),
    isPlural,
  );
}

/** No player but you has been spoken of, so the other players are your opponents. */
function isAmongStrangers({ referents }: Context): boolean {
  return !referents.some(({ kind }) => kind.endsWith('player'));
}

const eachMember: Phrase<Selector> = oneOf<Selector>(
  say`each ${singular(collective)}`.same(),
  words('each of your opponents', 'opponent'),
  only(isAmongStrangers, words('each other player', 'opponent')),
);
const everyMember: Phrase<Selector> = oneOf<Selector>(
  words('your opponents', 'opponent'),
  say`[all|all the] ${plural(collective)}`.same(),
);
const bareMember: Phrase<Selector> = oneOf<Selector>(words('your opponents', 'opponent'), plural(collective));

const each = oneOf<Subject>(
  classOf(eachMember, false),
  topical(unread(words('each possible target', { class: 'any' })), false),
);
const bare = classOf(bareMember);
const all = classOf(everyMember);
const anyOne = topical(
  oneOf<Subject>(
    say`a ${singular(separate)}`.is((member) => ({ class: member })),
    say`you or a ${singular(noun)}`.is((member) => ({ class: ['you', member] })),
    words('one of your opponents', { class: 'opponent' }),
  ),
  false,
);

/** "Each opponent who lost life this turn". */
const qualified: Phrase<Subject> = topical(
  oneOf<Subject>(
    say`each ${singular(players)} who ${playerFact}`.is((all, fact) => ({ those: { class: all }, if: fact })),
    unread(
      say`each one among ${after(group, introduceEach)} for which ${anyCondition}`.is((those, test) => ({
        those,
        if: test,
      })),
    ),
  ),
  false,
);
const those = around(qualified, (outer) => outer, forgetEach);

function isSingledOut(subject: Subject, { hints }: Context): boolean {
  if (!isRecord(subject) || !('class' in subject)) return false;
  return hints.each === true || listOf(subject.class).every((member) => typeof member === 'string');
}

const eachPlayer = prefer<Subject>(isSingledOut, each);

const everyGraveyard = topical(unprinted(words('all graveyards', { class: { type: 'any', zone: 'graveyard' } })));

const wholeZone: Phrase<Subject> = topical(
  say`${aside(possessive)} ${ownedZone}`.is((owner, zone) => ({ class: { type: 'any', zone, owner } })),
);

/** "Target creature's", but not "target creature you control's". */
function isShort(subject: Subject): boolean {
  return !contains(
    subject,
    (node) => isRecord(node) && Object.keys(node).some((key) => !['target', 'as', 'type'].includes(key)),
  );
}

/** After a plural, it has no "s". */
const apostrophe: Wording = silent({
  print: (_, context) => ({ words: ["'s"], context }),
  read: (input, at, context) =>
    ["'s", "'"]
      .map((key) => ({ value: undefined, end: skip(input, at, [key]), context }))
      .filter(({ end }) => end >= 0),
});

const controllers = wording(['controller', 'controllers'], ({ topic }) => Number(topic.plural));
const owners = wording(['owner', 'owners'], ({ topic }) => Number(topic.plural));

const plainPossessive: Phrase<Subject> = oneOf<Subject>(
  topical(words('your', 'you')),
  mention('possessive'),
  say`${oneOf<Subject>(role, prefer(isShort, target), each)} ${apostrophe}`.same(),
);

const isMany = (subject: Subject, context: Context): boolean => describe(subject, context).plural;

/** After "target player or planeswalker", a player stands for themselves. */
const holderOfEither = convert<null, Subject>(words("that [planeswalker|permanent|creature] 's controller", null), {
  read: (_, context) =>
    knownIn(context).find(({ kind, ways }) => kind === PERMANENT_OR_PLAYER && ways.includes('noun'))?.subject,
  print: () => undefined,
});

const relation: Phrase<Subject> = after(
  oneOf<Subject>(
    // Who targets is who controls the spell or ability.
    only(
      (context) =>
        referentOf('event_source', context)?.kind === SPELL_OR_ABILITY && !referentOf('event_player', context),
      say`${constant(mention('possessive'), 'event_source')} controller`.is(() => 'event_player'),
    ),
    unprinted(say`that player or ${holderOfEither}`.is((controller_of) => ({ controller_of }))),
    say`${plainPossessive} ${controllers}`.is((controller_of) => ({ controller_of })),
    say`${plainPossessive} ${owners}`.is((owner_of) => ({ owner_of })),
    say`the controllers of ${prefer(isMany, object)}`.is((controller_of) => ({ controller_of })),
    say`the controller of ${object}`.is((controller_of) => ({ controller_of })),
    say`the owners of ${prefer(isMany, object)}`.is((owner_of) => ({ owner_of })),
    say`the owner of ${object}`.is((owner_of) => ({ owner_of })),
  ),
  (context, player) => ({ ...context, topic: { ...describe(player, context), plural: context.topic.plural } }),
);

function individual(as: Case): Phrase<Subject> {
  return oneOf<Subject>(topical(you), mention(as), role, target, top, relation, those, stranger);
}

const asSubject = oneOf(sameDealer, individual('subject'));
const asObject = individual('object');

possessive.define(
  oneOf<Subject>(
    plainPossessive,
    say`${relation} ${apostrophe}`.same(),
    unread(say`${oneOf(asObject, choice)} 's`.same()),
  ),
);
const anyChoice = topical(unprinted(say`any ${singular(noun)}`.is((choose): Subject => ({ choose }))));

object.define(
  oneOf<Subject>(
    apartFrom('doer', asObject),
    choice,
    anyChoice,
    wholeZone,
    everyGraveyard,
    eachPlayer,
    all,
    each,
    unprinted(bare),
  ),
);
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
    return isClass(subject) && context.doer.subject !== 'each' ? introduceEach(context, subject) : context;
  });
}

const itself = convert<null, Subject>(words('[itself|himself|herself]', null), {
  read: (_, { doer }) => (doer.plural || isClass(doer.subject) ? undefined : laterName(doer.subject)),
  print: () => undefined,
});

/** What receives damage or counters: "each creature", "each of up to two target creatures". */
export const recipient: Phrase<Subject> = patient(
  oneOf<Subject>(
    prefer<Subject>(
      (subject, context) => describe(subject, context).plural && isRecord(subject) && !isClass(subject),
      say`each of ${oneOf(asObject, choice)}`.same(),
    ),
    apartFrom('doer', asObject),
    itself,
    choice,
    each,
  ),
);
