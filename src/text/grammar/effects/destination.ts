// Where an object goes, and how it arrives.

import type { Arrival, Destination, Modification } from '../../../language/ability.ts';
import type { Amount, Subject } from '../../../language/axes.ts';
import { describe } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import {
  convert,
  flag,
  nothing,
  oneOf,
  only,
  optional,
  prefer,
  present,
  provided,
  table,
  unprinted,
} from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { merge, sameValue } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { around } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { type Measure, measured } from '../amounts/amount.ts';
import { becoming } from '../changes/becoming.ts';
import { faceDownBody } from '../changes/body.ts';
import { predicates } from '../changes/modification.ts';
import { article, aside, embedded, it, likeTopic } from '../words/agreement.ts';
import { object, possessive } from '../words/forward.ts';
import { counterKind, digits, ordinal, pluralOf } from '../words/lexicon.ts';
import { apartFrom } from '../words/mention.ts';

export const COUNTERS: Measure = { figures: 'words', forEach: true };

/** Whose the last noun phrase is known to be: yours, the acting player's, or whoever's. */
function ownership({ topic, actor }: Context): 0 | 1 | 2 | 3 {
  if (topic.owner === 'you') return 0;
  const isActors =
    topic.owner === 'each' || sameValue(topic.owner, actor) || sameValue(actor, { owner_of: topic.subject });
  if (isActors) return 1;
  return topic.plural ? 3 : 2;
}

/** A card goes only to its owner's hand, library or graveyard (CR 400.3), so the possessive says nothing more. */
function owners(zone: string): Wording {
  return wording(
    [
      `your ${zone}`,
      `their ${zone}`,
      `its owner's ${zone}`,
      `their owners' ${pluralOf(zone)}`,
      `their owner's ${zone}`,
      `that player's ${zone}`,
      `their ${pluralOf(zone)}`,
    ],
    ownership,
  );
}

const counters = measured(
  COUNTERS,
  say`[|additional] ${counterKind} counter(s) on ${it}`.same(),
  (amount: Amount, counter) => ({
    counter,
    amount,
  }),
);
const withCounters = optional(say`with ${list(counters)}`.same());
const attachedTo = optional(say`attached to ${apartFrom('topic', embedded(object))}`.same());
const asCopy = optional(say`as a copy of ${aside(object)}`.same());
const body = likeTopic(say`${article} ${faceDownBody}`.same());
const faceDown = optional(say`face down as ${body}`.same());

/** What is so of the last noun phrase from the moment that it enters. */
function fromTheStart(phrase: Phrase<Modification>): Phrase<Modification> {
  const asDoer = (context: Context): Context => ({
    ...context,
    doer: context.topic,
    lasting: true,
    infinitive: false,
    floating: {},
  });
  return around(present(phrase), asDoer, (inner, { doer, topic, lasting, infinitive, floating }) => ({
    ...inner,
    doer,
    topic,
    lasting,
    infinitive,
    floating,
  }));
}

const changedAs = optional(
  say`as ${wording(['one', 'ones'], ({ topic }) => Number(topic.plural))} that ${fromTheStart(predicates)}`.same(),
);

const isPlayer = (subject: Subject, context: Context): boolean => describe(subject, context).kind === 'player';

const defender: Phrase<Subject> = prefer(
  (subject) => typeof subject !== 'boolean',
  aside(oneOf(provided(isPlayer, object), say`whatever ${object} attacks`.same())),
);

const copyItself = wording(['it', 'they', 'the token', 'the tokens', 'he', 'she'], ({ topic }) => Number(topic.plural));

const difference: Phrase<Modification> = oneOf<Modification>(
  say`${copyItself} ${fromTheStart(predicates)}`.same(),
  unprinted(
    oneOf<Modification>(
      say`[it's|they're|the token is] ${digits} / ${digits}`.is((power, toughness) => ({ base: { power, toughness } })),
      words("[it's|they're|the token is] not legendary", { supertypes: { remove: ['legendary'] } }),
    ),
  ),
);

/** How a copy differs (CR 707.9). */
export const exception: Phrase<Modification | undefined> = optional(
  convert<readonly Modification[], Modification>(say`[,|] except ${list(difference)}`.same(), {
    read: (all) => merge(all),
    print: (whole) => [whole],
  }),
);

type Posture = Pick<Arrival, 'tapped' | 'attacking'>;

export const posture: Phrase<Posture> = oneOf<Posture>(
  words('tapped and attacking', { tapped: true, attacking: true }),
  words('tapped', { tapped: true }),
  words('attacking', { attacking: true }),
  say`${optional(words('tapped and', true))} attacking ${defender}`.is((tapped, attacking) => ({ tapped, attacking })),
);

const control: Phrase<Arrival['controller']> = oneOf<Arrival['controller']>(
  say`under ${wording(["its owner's", "their owners'", "their owner's"], ({ topic }) => Number(topic.plural))} control`.is(
    () => 'owner',
  ),
  say`under ${aside(possessive)} control`.same(),
);

function arrivalUnder(unstated: Phrase<undefined>): Phrase<Arrival> {
  const stance = oneOf<Posture>(posture, words('', {}));
  const under = oneOf(unstated, present(control));
  return say`${stance} ${flag('transformed')} ${faceDown} ${under} ${attachedTo} ${withCounters} ${asCopy} ${exception} ${changedAs}`.is(
    (posture, transformed, face_down, controller, attached_to, counters, copy, except, change) => ({
      attached_to,
      except,
      change,
      ...posture,
      transformed,
      face_down,
      controller,
      counters,
      copy,
    }),
  );
}

export const arrival: Phrase<Arrival> = arrivalUnder(nothing);

/** The acting player gets it (CR 110.2a). That is said aloud when it may be another player's card. */
const actorsControl: Phrase<undefined> = oneOf(
  prefer((_, context) => ownership(context) < 2, nothing),
  only(({ actor }) => actor === 'you', words('under your control', undefined)),
  only(({ actor }) => actor !== 'you', words('under their control', undefined)),
);

export type Placement = Destination & { readonly enters?: Arrival };

const KINDS = ['permanent', 'creature', 'land', 'artifact', 'enchantment', 'planeswalker'];
const thatOne: Wording = wording(
  [...KINDS.map((kind) => `that ${kind}`), ...KINDS.map((kind) => `those ${kind}s`), 'it', 'they'],
  ({ topic }) => Math.max(0, KINDS.indexOf(topic.kind)) + (topic.plural ? KINDS.length : 0),
);

const manner: Phrase<Arrival> = arrivalUnder(actorsControl);

// "It has flying and is an Angel". A rule or a bonus would be an effect of its own, with its own duration.
const lastingly = amended(predicates, (change) =>
  (change.rules ?? change.power ?? change.toughness) ? undefined : change,
);

const entering: Phrase<Arrival | undefined> = oneOf<Arrival | undefined>(
  actorsControl,
  say`${manner} . ${thatOne} ${fromTheStart(oneOf(becoming, unprinted(lastingly)))}`.is((said, change) => ({
    ...said,
    change,
  })),
  say`${manner} face down. ${wording(["it's", "they're"], ({ topic }) => Number(topic.plural))} ${body}`.is(
    (said, face_down) => ({ ...said, face_down }),
  ),
  manner,
);
const order: Phrase<true | undefined> = oneOf<true | undefined>(
  words('in a random order', true),
  prefer((_, { topic }) => topic.plural, words('in any order', undefined)),
  nothing,
);
const depth = oneOf(
  ...[1, 2, 3, 4, 5, 6, 7].map((place) => words(ordinal(place - 1), place)),
  say`number ${digits}`.same(),
);
const end = table({ top: 'top', bottom: 'the bottom' });

/** After "return". */
export const backTo: Phrase<Placement> = oneOf<Placement>(
  say`to ${owners('hand')}`.is(() => ({ to: 'hand' })),
  say`to the battlefield ${entering}`.is((enters) => ({ to: 'battlefield', enters })),
);

/** After "put". */
export const into: Phrase<Placement> = oneOf<Placement>(
  say`into ${owners('hand')}`.is(() => ({ to: 'hand' })),
  say`into ${owners('graveyard')}`.is(() => ({ to: 'graveyard' })),
  say`onto the battlefield ${entering}`.is((enters) => ({ to: 'battlefield', enters })),
  say`[|back] on ${end} of ${owners('library')} ${order}`.is((position, random_order) => ({
    to: 'library',
    position,
    random_order,
  })),
  only(
    ({ topic }) => topic.zone === 'library',
    unprinted(
      oneOf<Placement>(
        say`[|back] on ${end} ${order}`.is((position, random_order) => ({ to: 'library', position, random_order })),
        words('back in any order', { to: 'library', position: 'top' }),
      ),
    ),
  ),
  say`into ${owners('library')} ${depth} from the top ${flag('in a random order')}`.is((depth, random_order) => ({
    to: 'library',
    position: 'top',
    depth,
    random_order,
  })),
  say`into ${owners('library')} ${flag('in a random order')}`.is((random_order) => ({ to: 'library', random_order })),
  words('into exile', { to: 'exile' }),
);

export const ownersLibrary: Wording = silent(owners('library'));
