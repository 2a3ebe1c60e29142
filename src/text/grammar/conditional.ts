// Effects that depend on a condition, or on whether the effect before was done.
import type { Effect, EffectOf } from '../../language/ability.ts';
import type { Amount, Bound, Condition } from '../../language/axes.ts';
import { targetsOf } from '../../language/targets.ts';
import { isEffect, knownIn, laterName, looksAhead, referentOf } from '../discourse.ts';
import { convert, needing, oneOf, only, prefer, provided, readAs, unprinted } from '../kit/choice.ts';
import type { Context, Referent } from '../kit/context.ts';
import { contains, isFields, sameValue, without } from '../kit/data.ts';
import type { Phrase } from '../kit/phrase.ts';
import { around } from '../kit/scope.ts';
import { say, silent, words } from '../kit/template.ts';
import { numeral } from './amount.ts';
import { clause } from './clause.ts';
import { condition } from './condition.ts';
import { cardinal } from './lexicon.ts';
import { plainOffer, unless } from './may.ts';
import { lastDeed, self } from './mention.ts';
import { branch, closedBranch, opening, runOn, sentenceOf } from './sequence.ts';

type If = EffectOf<'if'>;

const lastEffect = (context: Context): Referent | undefined => knownIn(context).find(isEffect);

const OUTCOMES: readonly unknown[] = ['sacrificed', 'discarded', 'exiled', 'moved', 'put onto the battlefield'];

/** The effect before dealt with one object or none, so its count tells whether it was done (CR 118.12). */
function isCountable(context: Context): boolean {
  const last = lastEffect(context);
  return last !== undefined && !last.plural && OUTCOMES.includes(last.participle);
}

function outcome(is: Bound, texts: readonly string[], participle?: string): Phrase<Condition> {
  const deeds = oneOf(...texts.map((text) => lastDeed(text, participle)));
  return say`${deeds}`.is((ref) => ({ amount: { of: 'this_way', ref }, is }));
}

const PUT = ['it', 'the card', 'that card', 'a card'];
const notPut = (where: string): string[] =>
  PUT.flatMap((what) => [`you don't put ${what} ${where}`, `you didn't put ${what} ${where} this way`]);

const done: Phrase<Condition> = only(isCountable, outcome({ min: 1 }, ['you do']));
const wasDone: Phrase<Condition> = oneOf(
  only(({ actor }) => actor === 'you', oneOf(done, only(isCountable, outcome({ max: 0 }, ["you can't"])))),
  unprinted(
    only(
      isCountable,
      oneOf(
        outcome({ max: 0 }, notPut('onto the battlefield'), 'put onto the battlefield'),
        only((context) => lastEffect(context)?.zone === 'hand', outcome({ max: 0 }, notPut('into your hand'))),
      ),
    ),
  ),
);

/** Nothing after these words can point at what only one of their branches did. */
function forked<T>(phrase: Phrase<T>): Phrase<T> {
  const { read } = around(
    phrase,
    (outer) => outer,
    (inner, outer) => ({
      ...inner,
      referents: inner.referents.map((known) =>
        isEffect(known) && !referentOf(known.subject, outer) ? { ...known, subject: { ref: 'either' } } : known,
      ),
    }),
  );
  return { ...phrase, read };
}

const subjectOf = (said: Effect | undefined): unknown =>
  said && 'subject' in said && said.subject !== undefined ? laterName(said.subject) : undefined;

/** Whether it is clear that the special effects stand in for these usual ones and for no others. */
function replaces({ condition, effects, otherwise = [] }: If, context: Context): boolean {
  // Only what was paid for a spell settles which targets it has (CR 601.2c).
  const isPaid =
    'matches' in condition && condition.subject === 'this' && `${Object.keys(condition.matches)}` === 'paid';
  if (targetsOf(effects).length > 0 && !(isPaid && context.voice.kind === 'spell')) return false;
  const [usual, ...more] = otherwise;
  if (more.length > 0) return `${effects.map((said) => said.do)}` === `${otherwise.map((said) => said.do)}`;
  if (lastEffect(context) === undefined) return true;
  const [special, ...extra] = effects;
  return extra.length === 0 && special?.do === usual?.do && sameValue(subjectOf(special), subjectOf(usual));
}

/** The usual effect is spoken first, so it can declare a target for both. */
function isVariation({ condition, effects, otherwise = [] }: If, context: Context): boolean {
  if (contains(condition, (node) => isFields(node) && 'target' in node)) return false;
  const names = targetsOf(otherwise).map(({ name }) => name);
  const leans = contains([condition, effects], (node) => isFields(node) && names.some((name) => name === node.ref));
  const isAlike = effects.length === 1 && otherwise.length === 1 && effects[0]?.do === otherwise[0]?.do;
  return (leans || isAlike) && replaces({ do: 'if', condition, effects, otherwise }, context);
}

const simple = sentenceOf(oneOf(clause, unless));
const special = say`${opening('stop')} ${simple}`.same();
const variation = (otherwise: readonly Effect[], condition: Condition, effects: readonly Effect[]): If => ({
  do: 'if',
  condition,
  effects,
  otherwise,
});

/** "It deals 4 damage instead", "create ten of those tokens instead". */
const newAmount = oneOf<readonly [verb: 'damage' | 'create', amount: Amount]>(
  say`${silent(oneOf<undefined>(words('it', undefined), self))} deals ${numeral} damage`.is((amount) => [
    'damage',
    amount,
  ]),
  say`create ${cardinal} of those tokens`.is((amount) => ['create', amount]),
);

const rescaled: Phrase<If> = readAs(
  say`${clause} . if ${condition}, ${newAmount} instead`.is((usual, condition, change) => ({
    usual,
    condition,
    change,
  })),
  ({ usual, condition, change: [verb, amount] }) => {
    if (usual.do === 'create' && verb === 'create')
      return variation([usual], condition, [without({ ...usual, amount }, 'as')]);
    if (usual.do !== 'damage' || verb !== 'damage' || usual.divided || usual.source !== 'this') return undefined;
    return variation([usual], condition, [without({ ...usual, subject: laterName(usual.subject), amount }, 'as')]);
  },
);

const instead: Phrase<If> = needing(
  'instead',
  forked(
    provided(
      replaces,
      oneOf<If>(
        prefer(isVariation, say`${simple} . if ${condition}, ${special} instead`.is(variation)),
        unprinted(say`${simple} . if ${condition}, instead ${special}`.is(variation)),
        unprinted(
          say`${simple} . ${special} instead if ${condition}`.is((usual, said, test) => variation(usual, test, said)),
        ),
        rescaled,
      ),
    ),
  ),
);

/** "Destroy target creature if it's white": a condition cannot come before what it speaks of. */
function trailsItsEffect(said: If, context: Context): boolean {
  if (said.effects.some((single) => 'only_for' in single || 'new_targets' in single)) return false;
  return context.link === 'trigger' || looksAhead(said.condition, context);
}

const trailing: Phrase<If> = oneOf<If>(
  say`${clause} if ${condition} . otherwise, ${branch}`.is((single, condition, otherwise) => ({
    do: 'if',
    condition,
    effects: [single],
    otherwise,
  })),
  say`${oneOf(clause, plainOffer)} if ${condition}`.is((single, condition) => ({
    do: 'if',
    condition,
    effects: [single],
  })),
);

// After a restriction, "unless" would be part of the restriction.
const exempt: Phrase<If> = provided(
  ({ effects: [single] }) => single?.do !== 'modify' || single.change.rules === undefined,
  say`${clause} unless ${condition}`.is((single, not) => ({ do: 'if', condition: { not }, effects: [single] })),
);

const test = oneOf(wasDone, condition);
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
const CERTAIN: readonly unknown[] = ['created', 'drawn', 'milled', 'surveilled', 'scried'];
const triggered = say`${opening('stop')} ${runOn}`.same();

const whenDone: Phrase<Effect> = only(
  ({ link }) => link === 'stop',
  oneOf<Effect>(
    say`when ${done}, ${triggered}`.is((condition, effects) => ({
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
  anyIf(
    oneOf(
      prefer(({ condition }) => 'not' in condition && !('matches' in condition.not), exempt),
      prefer(trailsItsEffect, trailing),
      // Straight after a trigger, "if" would be an intervening one (CR 603.4).
      only(({ link }) => link !== 'trigger', leading),
    ),
  ),
);
