// Effects that depend on a condition, or on whether the effect before was done.
import type { Effect } from '../../../language/ability.ts';
import type { Bound, Condition } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { knownIn, laterName, looksAhead, recall, referentOf } from '../../discourse.ts';
import { convert, oneOf, only, prefer, provided, readAs, unprinted } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { contains, sameValue } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after } from '../../kit/scope.ts';
import { say } from '../../kit/template.ts';
import { MOVED } from '../../participle.ts';
import { isPermission } from '../changes/permission.ts';
import { condition } from '../conditions/condition.ts';
import { lastDeed } from '../words/mention.ts';
import { clause } from './clause.ts';
import { beforehand, type If, instead, lastEffect } from './instead.ts';
import { plainOffer } from './may.ts';
import { branch, closedBranch, opening, runOn } from './sequence.ts';

const OUTCOMES: readonly unknown[] = ['sacrificed', 'discarded', ...MOVED];

/** The effect before dealt with one object or none, so its count tells whether it was done. */
function isCountable(context: Context): boolean {
  const last = lastEffect(context);
  return last !== undefined && !last.plural && OUTCOMES.includes(last.participle);
}

function deedIn(texts: readonly string[], participle?: string): Phrase<string> {
  return oneOf(...texts.map((text) => lastDeed(text, participle)));
}

/** A player has done as they were told, wherever a replacement then sent the card (CR 118.12). */
function outcome(is: Bound, texts: readonly string[], participle?: string): Phrase<Condition> {
  return convert<string, Condition>(deedIn(texts, participle), {
    read(ref, context) {
      const isMove = MOVED.includes(referentOf({ ref }, context)?.participle);
      return { amount: { of: 'this_way', ref, ...(isMove && { or_diverted: true }) }, is };
    },
    print: (said) =>
      'amount' in said && typeof said.amount === 'object' && 'ref' in said.amount ? said.amount.ref : undefined,
  });
}

/** What really happened, for "this way" and for a trigger: a replaced event never does (CR 603.12, 614.6). */
function occurrence(is: Bound, texts: readonly string[], participle?: string): Phrase<Condition> {
  return say`${deedIn(texts, participle)}`.is((ref) => ({ amount: { of: 'this_way', ref }, is }));
}

const PUT = ['it', 'the card', 'that card', 'a card'];

function notPut(where: string, participle?: string): Phrase<Condition> {
  const notDone = PUT.map((what) => `you don't put ${what} ${where}`);
  const notThere = PUT.map((what) => `you didn't put ${what} ${where} this way`);
  return oneOf(outcome({ max: 0 }, notDone, participle), occurrence({ max: 0 }, notThere, participle));
}

const done: Phrase<Condition> = only(isCountable, outcome({ min: 1 }, ['you do']));
const wasDone: Phrase<Condition> = oneOf(
  only(({ actor }) => actor === 'you', oneOf(done, only(isCountable, outcome({ max: 0 }, ["you can't"])))),
  unprinted(
    only(
      isCountable,
      oneOf(
        notPut('onto the battlefield', 'put onto the battlefield'),
        only((context) => lastEffect(context)?.zone === 'hand', notPut('into your hand')),
      ),
    ),
  ),
);

/** "Destroy target creature if it's white": a condition cannot come before what it speaks of. */
function trailsItsEffect(said: If, context: Context): boolean {
  if (said.effects.some((single) => 'only_for' in single || 'new_targets' in single)) return false;
  return context.link === 'trigger' || looksAhead(said.condition, context);
}

const anyTrailing: Phrase<If> = oneOf<If>(
  say`${clause} if ${beforehand} . otherwise, ${branch}`.is((single, condition, otherwise) => ({
    do: 'if',
    condition,
    effects: [single],
    otherwise,
  })),
  say`${oneOf(clause, plainOffer)} if ${beforehand}`.is((single, condition) => ({
    do: 'if',
    condition,
    effects: [single],
  })),
);

/** Whether an "if" after the effect is a test made once, before all of it. */
function guardsItsEffect({ condition, effects }: If): boolean {
  // It would belong to the exception of a copy, or be tested as the card is played (CR 601.3).
  if (contains(effects, (node) => isRecord(node) && 'copy' in node && 'except' in node)) return false;
  if (effects.some(isPermission) && !('matches' in condition)) return false;
  // "Cast it if it's an instant spell" asks about a spell that does not exist yet.
  const asksOfSpell = 'matches' in condition && condition.matches.zone === 'stack';
  const casts = (node: unknown): boolean =>
    isRecord(node) && node.do === 'cast' && 'subject' in condition && sameValue(node.subject, condition.subject);
  return !(asksOfSpell && (contains(effects, casts) || effects.some(isPermission)));
}

const trailing = provided(guardsItsEffect, anyTrailing);

/** In "except it isn't legendary if that creature is legendary", the condition changes nothing. */
const idleCondition: Phrase<Effect> = readAs(anyTrailing, ({ condition, effects: [single], otherwise }) => {
  if (single?.do !== 'create' || single.enters?.copy === undefined || otherwise) return undefined;
  const [supertype] = single.enters.except?.supertypes?.remove ?? [];
  const isIdle = supertype && sameValue(condition, { subject: laterName(single.enters.copy), matches: { supertype } });
  return isIdle ? single : undefined;
});

// After a restriction, "unless" would be part of the restriction.
const exempt: Phrase<If> = provided(
  ({ effects: [single] }) => single?.do !== 'modify' || single.change.rules === undefined,
  say`${clause} unless ${condition}`.is((single, not) => ({ do: 'if', condition: { not }, effects: [single] })),
);

/** What a condition is about is "it" afterwards, and not what it was compared with. */
const topicKept = after(condition, (context, said) => {
  const known = 'matches' in said ? referentOf(laterName(said.subject), context) : undefined;
  return known && known !== knownIn(context)[0] ? recall(context, known) : context;
});

const test = oneOf(wasDone, topicKept);
const beforeOtherwise = oneOf(
  closedBranch,
  say`${opening('stop')} ${plainOffer}`.is((offer) => [offer]),
);

const leading: Phrase<If> = oneOf<If>(
  say`if ${test}, ${beforeOtherwise} . otherwise, ${branch}`.is((condition, effects, otherwise) => ({
    do: 'if',
    condition,
    effects,
    otherwise,
  })),
  say`if ${test}, ${branch}`.is((condition, effects) => ({ do: 'if', condition, effects })),
);

/** These cannot fail to be done. */
const CERTAIN: readonly unknown[] = ['created', 'drawn', 'surveilled', 'scried'];
const triggered = say`${opening('trigger')} ${runOn}`.same();

const whenDone: Phrase<Effect> = only(
  ({ link }) => link === 'stop',
  oneOf<Effect>(
    say`when ${only(isCountable, occurrence({ min: 1 }, ['you do']))}, ${triggered}`.is((condition, effects) => ({
      do: 'if',
      condition,
      effects: [{ do: 'reflexive', effects }],
    })),
    only(
      (context) => CERTAIN.includes(lastEffect(context)?.participle),
      say`when you do, ${triggered}`.is((effects) => ({ do: 'reflexive', effects })),
    ),
    say`when that is done, ${branch}`.is((effects) => ({ do: 'reflexive', effects })),
  ),
);

const anyIf = (phrase: Phrase<If>): Phrase<Effect> =>
  convert<If, Effect>(phrase, { read: (said) => said, print: (said) => (said.do === 'if' ? said : undefined) });

export const conditional: Phrase<Effect> = oneOf<Effect>(
  anyIf(instead),
  whenDone,
  idleCondition,
  anyIf(
    oneOf(
      prefer(({ condition }) => 'not' in condition && !('matches' in condition.not), exempt),
      prefer(trailsItsEffect, trailing),
      // Straight after a trigger, "if" would be an intervening one (CR 603.4).
      only(({ link }) => link !== 'trigger', leading),
    ),
  ),
);
