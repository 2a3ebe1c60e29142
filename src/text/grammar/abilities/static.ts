// Static abilities, and the conditions under which they apply.
import type { StaticAbility } from '../../../language/ability.ts';
import type { Condition } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import type { RuleKind } from '../../../language/rule.ts';
import { describe, introduce } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { convert, flag, oneOf, prefer, provided, unprinted } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { YOU } from '../../kit/context.ts';
import { contains } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, henceforth, lands, within } from '../../kit/scope.ts';
import { constant, say } from '../../kit/template.ts';
import { type Changed, changed, isOneStatement, isOnlyRules } from '../changes/modification.ts';
import { oncePermitted } from '../changes/permission.ts';
import { costChange } from '../changes/rule.ts';
import { condition } from '../conditions/condition.ts';
import { period, turn } from '../conditions/timing.ts';
import { singular } from '../words/agreement.ts';
import { noun, possessive, value } from '../words/forward.ts';
import { nth } from '../words/lexicon.ts';
import { ownName, self } from '../words/mention.ts';
import { both, requirement } from './limit.ts';

type Static = Omit<StaticAbility, 'kind'>;
type Base = StaticAbility['change']['base'];

const own = constant(possessive, 'this');

const definedStats: Phrase<Base> = oneOf<Base>(
  say`${own} power and toughness are each equal to ${value}`.is((both) => ({ power: both, toughness: both })),
  say`${own} power is equal to ${value}`.is((power) => ({ power })),
  say`${own} toughness is equal to ${value}`.is((toughness) => ({ toughness })),
  say`${own} power is equal to ${value} and its toughness is equal to ${value}`.is((power, toughness) => ({
    power,
    toughness,
  })),
);

/** A condition follows a short change: a bonus, a rule, or a keyword that depends on the object itself. */
function endsWithCondition(said: Static): boolean {
  const fields = Object.keys(said.change);
  const isAboutItself = contains(said.while, (node) => isRecord(node) && node.subject === 'this');
  return (
    fields.every((field) => field === 'power' || field === 'toughness') ||
    (isAboutItself && `${fields}` === 'gain') ||
    hasOnly(said, ['cant_be_blocked', 'may_cast'])
  );
}

function hasOnly({ change }: Changed, kinds: readonly RuleKind[]): boolean {
  return isOnlyRules(change) && (change.rules?.every(({ rule }) => kinds.includes(rule)) ?? false);
}

/** In "this spell costs {2} less to cast if it targets...", even an instant is "it". */
function thisAsIt(context: Context, { subject }: Changed): Context {
  if (subject !== 'this' || context.voice.kind !== 'spell') return context;
  return introduce(context, { ...describe('this', context), ways: ['pronoun'] });
}

// After several verbs, "if", "unless" and "during" might govern only the last.
const oneChange: Phrase<Changed> = after(
  provided(({ change }) => isOneStatement(change), changed),
  thisAsIt,
);

const everywhere = flag(', in every zone');
const requirements = convert<readonly Condition[], Condition>(list(say`only ${requirement}`.same()), {
  read: ([first, ...others]) => first && others.reduce(both, first),
  print: (said) => [said],
});

const ofTheCard: Phrase<Static> = oneOf<Static>(
  say`cast ${self} ${lands('zone', 'stack')} ${requirements}`.is((not) => ({
    subject: 'this',
    change: { rules: [{ rule: 'cant_be_cast' }] },
    while: { not },
  })),
  say`if ${self} is in your opening hand ${lands('zone', 'hand')}, you may begin the game with [it|him|her] on the battlefield`.is(
    () => ({ subject: 'this', change: { rules: [{ rule: 'may_begin_on_battlefield' }] } }),
  ),
  say`a deck can have any number of cards named ${ownName} ${lands('zone', 'anywhere')}`.is(() => ({
    subject: 'this',
    change: { rules: [{ rule: 'any_number_in_deck' }] },
  })),
);

const during = oneOf(turn, unprinted(period));

/** Before the change, with its comma. */
export const circumstance: Phrase<Condition> = oneOf(
  say`during ${during},`.same(),
  say`as long as ${condition},`.same(),
);

const isRestriction = (said: Static): boolean => hasOnly(said, ['cant_attack', 'cant_block']);
const isOwnCost = (said: Static): boolean => said.subject === 'this' && hasOnly(said, ['cost_change']);

const spell = provided(
  ({ zone, controller }) => zone === 'stack' && controller === undefined,
  within({ lasting: false }, singular(noun)),
);
const earlier = convert<number, number>(nth, {
  read: (place) => place - 1,
  print: (count) => (typeof count === 'number' ? count + 1 : undefined),
});
const asOne = henceforth({ doer: { ...YOU, subject: 'each', kind: 'spell', plural: false } });

/** It applies while exactly so many such spells have been cast before. */
const nthSpell: Phrase<Static> = say`the ${earlier} ${spell} you cast each turn ${asOne} ${costChange}`.is(
  (equals, filter, rule) => ({
    subject: { class: { ...filter, controller: 'you' } },
    change: { rules: [rule] },
    while: {
      amount: { of: 'happened', event: { event: 'cast', player: 'you', subject: { class: filter } } },
      is: { equals },
    },
  }),
);

const conditional: Phrase<Static> = oneOf<Static>(
  nthSpell,
  say`once during each of your turns, ${oncePermitted}`.is((said) => ({ ...said, while: { turn: 'you' } })),
  prefer<Static>(
    isRestriction,
    say`${oneChange} unless ${condition}`.is((said, not) => ({ ...said, while: { not } })),
  ),
  prefer<Static>(
    isOwnCost,
    say`${oneChange} if ${condition}`.is((said, condition) => ({ ...said, while: condition })),
  ),
  prefer<Static>(
    (said) => hasOnly(said, ['cant_be_cast']),
    say`${oneChange} during ${period}`.is((said, period) => ({ ...said, while: period })),
  ),
  unprinted(
    say`during ${turn}, as long as ${condition}, ${changed}`.is((period, condition, said) => ({
      ...said,
      while: { all_of: [period, condition] },
    })),
  ),
  say`during ${during}, ${changed}`.is((period, said) => ({ ...said, while: period })),
  prefer<Static>(
    endsWithCondition,
    say`${after(changed, thisAsIt)} as long as ${condition}`.is((said, condition) => ({ ...said, while: condition })),
  ),
  say`as long as ${condition}, ${changed} ${everywhere}`.is((condition, said, defining) => ({
    ...said,
    while: condition,
    defining,
  })),
  unprinted(
    say`if ${condition}, ${provided(isOwnCost, changed)}`.is((condition, said) => ({ ...said, while: condition })),
  ),
);

/** Only its own restriction is read for each player that a creature might attack. */
function isExact(said: Static): boolean {
  const asksOfDefender = contains(said.while, (node) => node === 'defending_player');
  return said.subject === 'this' || !asksOfDefender || !contains(said.change.rules, (node) => node === 'cant_attack');
}

const anyStatic: Phrase<Static> = oneOf<Static>(
  say`${definedStats}`.is((base) => ({ subject: 'this', change: { base }, defining: true })),
  ofTheCard,
  say`${changed} ${everywhere}`.is((said, defining) => ({ ...said, defining })),
  conditional,
);

export const staticAbility: Phrase<StaticAbility> = within(
  { lasting: true },
  say`${amended(anyStatic, (said) => (isExact(said) ? said : undefined))}`.is((said) => ({ kind: 'static', ...said })),
);
