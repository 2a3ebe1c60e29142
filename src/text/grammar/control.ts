// Effects that say when, whether or how often other effects happen.
import { COST_VERBS, type Effect, type EffectOf } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import { describe, forgetEach, introduce, introduceEach, laterName, looksAhead, USUAL_WAYS } from '../discourse.ts';
import { convert, defaulting, oneOf, only, optional, prefer, unprinted } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { contains, isFields, sameValue, without } from '../kit/data.ts';
import { list, series } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { after, around, henceforth, hinted, within } from '../kit/scope.ts';
import { say, wording } from '../kit/template.ts';
import { singular } from './agreement.ts';
import { actor, clause, payment } from './clause.ts';
import { condition } from './condition.ts';
import { cost } from './cost.ts';
import { duration } from './duration.ts';
import { event, stepEvent } from './event.ts';
import { consequence, effect, group, price } from './forward.ts';
import { deed } from './mention.ts';
import { replaceEffect } from './replacement.ts';
import { selection } from './selection.ts';
import { block, branch, closedBranch, offeredLink, opening, paragraph, runOn } from './sequence.ts';
import { sharedDamage } from './statement.ts';
import { defining } from './variable.ts';

type May = EffectOf<'may'>;

// The first effect is the player's own doing. Those after it are clauses like any other.
const offer: Phrase<readonly Effect[]> = oneOf(
  series(clause, offeredLink, payment),
  say`${payment}, then ${block}`.is((first, rest) => [first, ...rest]),
  block,
);

function consequences(player: readonly string[]): Phrase<Pick<May, 'if_done' | 'when_done' | 'otherwise'>> {
  const they = wording(player, () => 0);
  const ifDone = (body: Phrase<readonly Effect[]>) => say`. if ${they} [do|does], ${body}`.same();
  const otherwise = (body: Phrase<readonly Effect[]>) => say`. if ${they} [don't|doesn't], ${body}`.same();
  return oneOf(
    say`${optional(ifDone(branch))}`.is((if_done) => ({ if_done })),
    say`${optional(ifDone(closedBranch))} ${otherwise(branch)}`.is((if_done, otherwise) => ({ if_done, otherwise })),
    say`${optional(ifDone(closedBranch))} ${optional(otherwise(closedBranch))} . when ${they} [do|does], ${opening('stop')} ${runOn}`.is(
      (if_done, otherwise, when_done) => ({ if_done, otherwise, when_done }),
    ),
  );
}

function offering(isYou: boolean, player: readonly string[]): Phrase<Effect> {
  const who = convert<Subject, Subject>(actor, {
    read: (said) => ((said === 'you') === isYou ? said : undefined),
    print: (said) => said,
  });
  return say`${who} may ${henceforth({ infinitive: true })} ${offer} ${consequences(player)}`.is(
    (who, effects, rest) => ({ do: 'may', who, effects, ...rest }),
  );
}

interface Unless {
  readonly penalty: Effect;
  readonly who: Subject;
  readonly price: Effect;
}

const PRICES: readonly string[] = [...COST_VERBS, 'pay'];

/** After "unless", {X} has the value that it was given before. */
const PAY_X: Effect = { do: 'pay', mana: '{1}', amount: { of: 'x' } };

function subjectOf(said: Effect): Subject | undefined {
  return 'subject' in said ? said.subject : undefined;
}

/** The penalty is spoken first, so it declares the target that the definition declares in `who`. */
function swapDeclaration(said: Unless): Unless {
  const { penalty, who } = said;
  const subject = subjectOf(penalty);
  const isController = typeof who === 'object' && 'controller_of' in who;
  const named = isController ? who.controller_of : who;
  if (subject === undefined || !('subject' in penalty) || !sameValue(laterName(subject), laterName(named))) return said;
  return { ...said, who: isController ? { controller_of: subject } : subject, penalty: { ...penalty, subject: named } };
}

const unless: Phrase<Effect> = convert<Unless, Effect>(
  say`${clause} unless ${opening('stop')} ${actor} ${payment}`.is((penalty, who, price) => ({ penalty, who, price })),
  {
    read(said) {
      const { penalty, who, price } = swapDeclaration(said);
      return {
        do: 'may',
        who,
        effects: [sameValue(without(price, 'as'), { do: 'pay', mana: '{X}' }) ? PAY_X : price],
        otherwise: [penalty],
      };
    },
    print(may) {
      if (may.do !== 'may') return undefined;
      const [[price], [penalty], who = 'you'] = [may.effects, may.otherwise ?? [], may.who];
      if (!price || !penalty || !PRICES.includes(price.do)) return undefined;
      const said = swapDeclaration({
        penalty,
        who,
        price: sameValue(price, PAY_X) ? { do: 'pay', mana: '{X}' } : price,
      });
      const declared = laterName(said.who);
      const isEarly = (node: unknown): boolean =>
        node === 'each' || (declared !== said.who && sameValue(node, declared));
      return contains(said.penalty, isEarly) ? undefined : said;
    },
  },
);

const may: Phrase<Effect> = defaulting<Effect>(
  oneOf(unless, offering(true, ['you']), offering(false, ['they', 'that player', 'the player'])),
  () => ({ who: 'you' }),
);

/** "Draw a card. If..., draw two cards instead": the usual effect is spoken first, so only it can declare a target. */
function isVariation(said: Effect): boolean {
  if (said.do !== 'if' || contains([said.condition, said.effects], (node) => isFields(node) && 'target' in node))
    return false;
  return said.effects[0]?.do === said.otherwise?.[0]?.do;
}

/** "Destroy target creature if it's white": a condition cannot come before what it speaks of. */
function trailsItsEffect(said: Effect, context: Context): boolean {
  if (said.do !== 'if' || said.effects.some((single) => 'only_for' in single || 'new_targets' in single)) return false;
  return context.link === 'trigger' || looksAhead(said.condition, context);
}

const conditional: Phrase<Effect> = oneOf<Effect>(
  prefer<Effect>(
    isVariation,
    say`${clause} . if ${condition}, ${opening('stop')} ${clause} instead`.is((usual, condition, special) => ({
      do: 'if',
      condition,
      effects: [special],
      otherwise: [usual],
    })),
  ),
  prefer<Effect>(
    trailsItsEffect,
    say`${clause} if ${condition}`.is((single, condition) => ({ do: 'if', condition, effects: [single] })),
  ),
  // Straight after a trigger, "if" would be an intervening one (CR 603.4).
  only(
    ({ link }) => link !== 'trigger',
    oneOf<Effect>(
      say`if ${condition}, ${closedBranch} . otherwise, ${branch}`.is((condition, effects, otherwise) => ({
        do: 'if',
        condition,
        effects,
        otherwise,
      })),
      say`if ${condition}, ${branch}`.is((condition, effects) => ({ do: 'if', condition, effects })),
    ),
  ),
);

const members: Phrase<Subject> = after(
  oneOf<Subject>(
    say`${singular(selection)}`.is((all) => ({ class: all })),
    say`of ${group}`.same(),
  ),
  introduceEach,
);

const arrived: Phrase<string> = after(deed, (context, ref) => {
  const one = describe({ ref }, context);
  return introduce(context, {
    kind: one.kind,
    zone: one.zone,
    owner: one.owner,
    plural: false,
    subject: 'event_subject',
    ways: USUAL_WAYS,
  });
});

const KINDS = [
  'permanent',
  'creature',
  'land',
  'artifact',
  'enchantment',
  'planeswalker',
  'token',
  'card',
  'spell',
  'player',
];

/** "A creature is put onto the battlefield this way", where the noun only repeats what the effect said. */
const oneAffected: Phrase<string> = oneOf(
  ...KINDS.map((kind) =>
    convert<string, string>(say`a ${wording([kind], () => 0)} is ${arrived}`.same(), {
      read(ref, context) {
        const known = describe({ ref }, context);
        return kind === 'permanent' || kind === (known.zone === 'battlefield' ? known.kind : 'card') ? ref : undefined;
      },
      print: (ref) => ref,
    }),
  ).reverse(),
);

const next = (phrase: typeof event): typeof event => within({ mood: 'next' }, phrase);
const lasting = hinted('this_turn', duration);
const trigger = (word: string, phrase: typeof event) =>
  say`${wording([word], () => 0)} ${opening('stop')} ${phrase}`.same();

const delayed: Phrase<Effect> = oneOf<Effect>(
  say`${oneOf(next(stepEvent), trigger('when', next(event)))} ${lasting}, ${branch}`.is((when, until, effects) => ({
    do: 'delay',
    when,
    effects,
    until,
  })),
  say`${oneOf(stepEvent, trigger('whenever', event))} ${lasting}, ${branch}`.is((when, until, effects) => ({
    do: 'delay',
    when,
    effects,
    until,
    repeats: true,
  })),
  unprinted(
    say`${clause} ${next(stepEvent)}`.is((single, when) => ({
      do: 'delay',
      when,
      effects: [single],
      until: 'indefinitely',
    })),
  ),
  say`when ${oneAffected}, ${branch}`.is((ref, effects) => ({ do: 'reflexive', ref, effects })),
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

const compound: Phrase<Effect> = oneOf<Effect>(
  may,
  conditional,
  say`for each ${members}, ${branch}`.is((subject, effects) => ({ do: 'for_each', subject, effects })),
  sharedDamage,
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
consequence.define(branch);
price.define(cost);
