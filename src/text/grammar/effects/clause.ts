// One simple effect, with whoever does it.
import type { Effect, Verb } from '../../../language/ability.ts';
import { COST_VERBS } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import {
  describe,
  forgetEach,
  introduce,
  introduceEach,
  introduceEffect,
  isClass,
  laterName,
  referentOf,
} from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { convert, defaulting, needing, oneOf, prefer } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { YOU } from '../../kit/context.ts';
import { or, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, around, henceforth, hinted, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { defining } from '../amounts/variable.ts';
import { doer, possessive, value } from '../words/forward.ts';
import { naming } from '../words/mention.ts';
import { action } from './action.ts';
import { playerCounters } from './counters.ts';
import { joint } from './joint.ts';
import { statement } from './statement.ts';

function act(context: Context, who: Subject): Context {
  const isHolder = typeof who === 'object' && 'controller_of' in who;
  const actor = isHolder ? { controller_of: laterName(who.controller_of) } : laterName(who);
  // "Its controller" can then be "they".
  if (isHolder && !context.doer.plural && !referentOf(actor, context))
    return {
      ...introduce(context, { ...YOU, subject: actor, plural: false, ways: ['pronoun', 'noun'], implied: true }),
      actor,
    };
  if (!isClass(who)) return { ...context, actor };
  return { ...introduceEach(context, who), actor, doer: { ...context.doer, subject: 'each' } };
}

/** The acting player, by name. */
export const actor: Phrase<Subject> = after(doer, act);

/** Within a sentence the last player goes on acting. A sentence with no subject is addressed to you. */
function impliedActor({ link, actor }: Context): Subject {
  return link === 'and' || link === 'then' || link === 'comma' ? actor : 'you';
}

const implied: Phrase<Subject> = after(
  convert<null, Subject>(words('', null), { read: (_, context) => impliedActor(context), print: () => null }),
  (context, who) => {
    const doer = isClass(who) ? { ...describe(who, context), plural: false } : describe(who, context);
    return act({ ...context, doer }, who);
  },
);

const SPOKEN_TO_YOU: readonly Verb[] = [
  'gain_life',
  'lose_life',
  'emblem',
  'win_game',
  'lose_game',
  'become_monarch',
  'wish',
];

function saysYou(effect: Effect, { link, actor, hints }: Context): boolean {
  if ('who' in effect && effect.who !== 'you') return false;
  if (effect.do === 'draw') return hints.you_draw === true;
  return SPOKEN_TO_YOU.includes(effect.do) || (effect.do === 'choose' && actor !== 'you' && link === 'stop');
}

const anyActor: Phrase<Subject> = oneOf(
  prefer((_, { hints }) => !hints.say_you, implied),
  actor,
);

function effectNamed(phrase: Phrase<Effect>): Phrase<Effect> {
  return oneOf(naming(({ referents }) => `#${referents.length}`, phrase, introduceEffect));
}

const option: Phrase<readonly Effect[]> = say`${action}`.is((single) => [single]);

/** "Sacrifice a creature or discard a card". */
const actions: Phrase<Effect> = needing(
  'or',
  say`${several(option, or)}`.is((options) => ({ do: 'either', options })),
);

// An option's own sentences or "or" would hide where it ends.
const isPlain = (said: Effect): boolean =>
  said.do === 'either' && said.options.flat().every((option) => COST_VERBS.some((verb) => verb === option.do));

/** What it enchants is chosen as it enters (CR 303.4f), which the engine does only for a card that is an Aura already. */
const entersAsAura = (said: Effect): boolean =>
  said.do === 'move' && (said.enters?.change?.subtypes?.set?.includes('Aura') ?? false);

const oneAction = amended(action, (said) => (entersAsAura(said) ? undefined : said));

const doing = effectNamed(oneOf(oneAction, prefer(isPlain, actions), joint));
const stating = effectNamed(statement);
const caused = within({ mood: 'have' }, stating, 'infinitive');

function by(who: Phrase<Subject>, phrase: Phrase<Effect>): Phrase<Effect> {
  return say`${who} [|each|also] ${phrase}`.is((player, said) => ({ ...said, who: player }));
}

const have = say`<has|have> ${caused}`.same();
const own = defaulting<Effect>(hinted('say_you', by(anyActor, doing), saysYou), () => ({ who: 'you' }));

const whose = after(possessive, (context, who) => act({ ...context, doer: context.topic }, who));

const newLifeTotal: Phrase<Effect> = defaulting<Effect>(
  say`${whose} life total becomes [|equal to] ${value}`.is((who, amount) => ({ do: 'set_life', who, amount })),
  () => ({ who: 'you' }),
);

/** A statement needs no acting player. */
function alone(phrase: Phrase<Effect>): Phrase<Effect> {
  return say`${phrase} ${henceforth({ actor: 'you' })}`.same();
}

function bounded(phrase: Phrase<Effect>): Phrase<Effect> {
  return oneOf(around(defining(phrase), (outer) => outer, forgetEach));
}

/** An effect as a clause of its own. */
export const clause: Phrase<Effect> = bounded(
  oneOf<Effect>(
    alone(effectNamed(playerCounters)),
    alone(needing('total', newLifeTotal)),
    own,
    alone(stating),
    by(actor, have),
  ),
);

/** An effect as what the player just named does: after "may" and "unless", and in a cost. */
export const payment: Phrase<Effect> = within(
  { link: 'payment' },
  bounded(
    oneOf<Effect>(
      doing,
      have,
      say`<has|have> ${within({ mood: 'have' }, by(actor, oneOf(doing, have)), 'infinitive')}`.same(),
    ),
  ),
);
