// Effects that say when, whether or how often other effects happen.

import type { Effect, EffectOf } from '../../../language/ability.ts';
import type { Amount, Subject } from '../../../language/axes.ts';
import { NAMED_SUBJECTS } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { listOf } from '../../../language/vocabulary.ts';
import { forgetEach, introduceEach, isEffect } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { defaulting, followedBy, needing, oneOf, only, readAs, unprinted } from '../../kit/choice.ts';
import { contains, sameValue, without } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, around } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { cost } from '../abilities/cost.ts';
import { replaceEffect } from '../abilities/replacement.ts';
import { unit } from '../amounts/amount.ts';
import { defining, OWN_ABILITIES, scale } from '../amounts/variable.ts';
import { nextTurnProhibition } from '../changes/prohibition.ts';
import { condition } from '../conditions/condition.ts';
import { selection } from '../nouns/selection.ts';
import { singular } from '../words/agreement.ts';
import { consequence, effect, group, price, run, value } from '../words/forward.ts';
import { actor, clause } from './clause.ts';
import { conditional } from './conditional.ts';
import { delayed } from './delay.ts';
import { may, openOffer } from './may.ts';
import { runs } from './run.ts';
import { block, branch, closedBranch, opening, paragraph } from './sequence.ts';
import { sharedDamage } from './statement.ts';

const members: Phrase<Subject> = after(
  oneOf<Subject>(
    say`${singular(selection)}`.is((all) => ({ class: all })),
    say`of ${group}`.same(),
  ),
  introduceEach,
);

const won = (body: Phrase<readonly Effect[]>) => say`. if you win [the flip|], ${body}`.same();
const lost = (body: Phrase<readonly Effect[]>) => say`. if you lose [the flip|], ${body}`.same();

const flip: Phrase<Effect> = oneOf<Effect>(
  say`flip a coin ${won(closedBranch)} ${lost(branch)}`.is((effects, otherwise) => ({
    do: 'flip',
    effects,
    otherwise,
  })),
  say`flip a coin ${lost(closedBranch)} ${won(branch)}`.is((otherwise, effects) => ({
    do: 'flip',
    effects,
    otherwise,
  })),
  say`flip a coin ${won(branch)}`.is((effects) => ({ do: 'flip', effects })),
  say`flip a coin ${lost(branch)}`.is((otherwise) => ({ do: 'flip', otherwise })),
);

const option: Phrase<readonly Effect[]> = say`“ ${opening('stop')} ${paragraph} . ”`.same();

/** For options that have no shorter wording. They are addressed to the player who chooses. */
const either: Phrase<Effect> = defaulting<Effect>(
  say`${actor} choose<s> between ${list(option)}`.is((who, options) => ({ do: 'either', who, options })),
  () => ({ who: 'you' }),
);

const simultaneous = list(say`${opening('stop')} ${clause}`.same());

const usesX = (said: unknown): boolean => contains(said, (node) => isRecord(node) && node.of === 'x', OWN_ABILITIES);

const defined = say`${closedBranch}, where X is ${value}`.is(
  (effects, x): EffectOf<'where'> => ({ do: 'where', x, effects }),
);

/** X is read once, however many effects use it (CR 608.2h). */
const sharedX: Phrase<Effect> = oneOf<Effect>(
  needing('where', {
    ...defined,
    read: (input, at, context) =>
      defined.read(input, at, context).filter(({ value: { effects }, end }) => {
        const later = input.tokens.slice(end).map(({ key }) => key);
        const line = later.slice(0, later.includes('\n') ? later.indexOf('\n') : undefined);
        const isUsedLater = line.includes('x') && !line.includes('where');
        return usesX(effects[0]) && (isUsedLater || effects.slice(1).some(usesX));
      }),
    print: (said, context) => (usesX(isRecord(said) && said.effects) ? defined.print(said, context) : null),
  }),
  say`with X as ${value}, ${branch}`.is((x, effects) => ({ do: 'where', x, effects })),
);

const isEach = (node: unknown): boolean => node === 'each';

/** "For each opponent, destroy target creature that player controls": a group of targets for each. */
const targetForEach: Phrase<Effect> = readAs(
  say`for each ${members}, ${opening('stop')} ${clause}`.is((all, single) => ({ all, single })),
  ({ all, single }) => {
    const for_each = (['opponent', 'player'] as const).find((who) => sameValue(all, { class: who }));
    if (for_each === undefined || !('subject' in single) || typeof single.subject !== 'object') return undefined;
    const { subject } = single;
    if (!('target' in subject) || !contains(subject, isEach) || contains(without(single, 'subject'), isEach))
      return undefined;
    return { ...single, subject: { ...subject, for_each } };
  },
);

const isMention = (node: unknown): boolean =>
  NAMED_SUBJECTS.some((name) => name === node) || (isRecord(node) && ('ref' in node || 'copy' in node));

/** "For each land you control, create a Treasure token" is one event. */
const countedForEach: Phrase<Effect> = readAs(
  say`for each ${singular(unit)}, ${opening('stop')} ${clause}`.is((counted, single) => ({ counted, single })),
  ({ counted, single }) => {
    if (single.do !== 'create' && single.do !== 'draw' && single.do !== 'gain_life') return undefined;
    const pointsBack = contains(without(single, 'who'), isMention, OWN_ABILITIES);
    const { amount = 1, who = 'you' } = single;
    if (typeof amount !== 'number' || who !== 'you' || pointsBack) return undefined;
    return { ...single, amount: scale(counted, amount) };
  },
);

const MEASURED_VERBS = ['damage', 'gain_life', 'lose_life', 'put_counters'] as const;
const isOneEvent = (said: Effect): boolean => said.do === 'search' || MEASURED_VERBS.some((verb) => verb === said.do);

function countOf(all: Subject): Amount | undefined {
  const [filter, ...others] = typeof all === 'object' && 'class' in all ? listOf(all.class) : [];
  if (typeof filter !== 'object' || others.length > 0) return undefined;
  if (filter.among === undefined) return { per: filter };
  const matches = without(filter, 'among');
  return { of: 'this_way', ref: filter.among, ...(!sameValue(matches, { type: 'any' }) && { matches }) };
}

/** Where the members are only counted, the effect happens once and is so much larger (CR 608.2f). */
function asOneEvent(said: Effect): Effect | undefined {
  if (said.do !== 'for_each' || contains(said.effects, isEach) || !said.effects.some(isOneEvent)) return said;
  const [single, ...more] = said.effects;
  if (single === undefined || more.length > 0 || !('amount' in single) || typeof single.amount !== 'number')
    return undefined;
  // A choice would be made anew for each.
  if (contains(single, (node) => isRecord(node) && ('choose' in node || 'divided' in node))) return undefined;
  const count = countOf(said.subject);
  return count === undefined ? undefined : { ...single, amount: scale(count, single.amount) };
}

const forEach: Phrase<Effect> = amended<Effect>(
  say`for each ${members}, ${branch}`.is((subject, effects) => ({ do: 'for_each', subject, effects })),
  asOneEvent,
);

const repeat: Phrase<Effect> = oneOf<Effect>(
  // With nothing before it, "this process" can only be that sentence.
  only(
    ({ referents }) => !referents.some(isEffect),
    needing(
      'repeat',
      say`${closedBranch} . if ${condition}, repeat this process`.is((effects, test) => ({
        do: 'repeat',
        effects,
        while: test,
      })),
    ),
  ),
  say`${block}, and repeat this process for as long as ${condition}`.is((effects, test) => ({
    do: 'repeat',
    effects,
    while: test,
  })),
);

// Outside a main phase, there is no "this main phase".
const afterMainPhase: Phrase<Effect> = words(
  'after this main phase, there is an additional combat phase followed by an additional main phase',
  { do: 'if', condition: { step: ['main1', 'main2'] }, effects: [{ do: 'extra_combat', then_main: true }] },
);

const compound: Phrase<Effect> = oneOf<Effect>(
  sharedX,
  afterMainPhase,
  may,
  conditional,
  targetForEach,
  followedBy('.', countedForEach),
  forEach,
  sharedDamage,
  unprinted(nextTurnProhibition),
  repeat,
  say`at the same time, ${simultaneous}`.is((effects) => ({ do: 'together', effects })),
  delayed,
  flip,
  replaceEffect,
);

effect.define(
  oneOf<Effect>(
    around(defining(compound), (outer) => outer, forgetEach),
    clause,
    around(defining(either), (outer) => outer, forgetEach),
  ),
);
run.define(oneOf(runs, openOffer));
consequence.define(branch);
price.define(cost);
