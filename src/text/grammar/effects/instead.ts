// "If..., ... instead": the usual effect is spoken first, and happens only if the condition fails.
import type { Effect, EffectOf } from '../../../language/ability.ts';
import type { Amount, Condition } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { targetsOf } from '../../../language/targets.ts';
import { isEffect, knownIn, laterName, referentOf } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { needing, oneOf, prefer, provided, readAs, unprinted } from '../../kit/choice.ts';
import type { Context, Referent } from '../../kit/context.ts';
import { contains, rewrite, sameValue, without } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { around } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { numeral } from '../amounts/amount.ts';
import { OWN_ABILITIES } from '../amounts/variable.ts';
import { condition } from '../conditions/condition.ts';
import { cardinal } from '../words/lexicon.ts';
import { self } from '../words/mention.ts';
import { clause } from './clause.ts';
import { unless } from './may.ts';
import { opening, sentenceOf } from './sequence.ts';

export type If = EffectOf<'if'>;

export const lastEffect = (context: Context): Referent | undefined => knownIn(context).find(isEffect);

/** Nothing after these words can point at what only one of their branches did. */
export function forked<T>(phrase: Phrase<T>): Phrase<T> {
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
  const [one, other] = [subjectOf(special), subjectOf(usual)];
  const arePicks = [one, other].every((subject) => isRecord(subject) && 'choose' in subject);
  return extra.length === 0 && special?.do === usual?.do && (arePicks || sameValue(one, other));
}

/** The usual effect is spoken first, so it can declare a target for both. */
function isVariation({ condition, effects, otherwise = [] }: If, context: Context): boolean {
  if (contains(condition, (node) => isRecord(node) && 'target' in node)) return false;
  const names = targetsOf(otherwise).map(({ name }) => name);
  const leans = contains([condition, effects], (node) => isRecord(node) && names.some((name) => name === node.ref));
  const isAlike = effects.length === 1 && otherwise.length === 1 && effects[0]?.do === otherwise[0]?.do;
  return (leans || isAlike) && replaces({ do: 'if', condition, effects, otherwise }, context);
}

/** A condition is tested before its effect, so it cannot point at what the effect makes. */
export const beforehand: Phrase<Condition> = {
  ...condition,
  read: around(
    condition,
    (outer) => ({
      ...outer,
      referents: outer.referents.map((known) => (known === lastEffect(outer) ? { ...known, ways: [] } : known)),
    }),
    (inner, outer) => ({ ...inner, referents: outer.referents }),
  ).read,
};

const guarded = say`${clause} if ${beforehand}`.is(
  (single, condition): Effect => ({ do: 'if', condition, effects: [single] }),
);
const simple = sentenceOf(oneOf(clause, unless, guarded));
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

/** The same effect, said again. */
function later(said: Effect): Effect {
  const again = rewrite(said, (node) => ('target' in node ? { ref: node.as } : node), OWN_ABILITIES);
  return without(again, 'as');
}

const rescaled: Phrase<If> = readAs(
  oneOf(
    say`${clause} . if ${condition}, ${newAmount} instead`.is((usual, condition, change) => ({
      usual,
      condition,
      change,
    })),
    say`${clause} . ${newAmount} instead if ${condition}`.is((usual, change, condition) => ({
      usual,
      condition,
      change,
    })),
  ),
  ({ usual, condition, change: [verb, amount] }) => {
    if (usual.do === 'create' && verb === 'create') return variation([usual], condition, [later({ ...usual, amount })]);
    if (usual.do !== 'damage' || verb !== 'damage' || usual.divided || usual.source !== 'this') return undefined;
    return variation([usual], condition, [later({ ...usual, amount })]);
  },
);

/** The usual effect has not happened, so "those creatures" and "those cards" are what it would have dealt with. */
function independent(said: If): If {
  const [usual] = said.otherwise ?? [];
  if (usual === undefined || !('subject' in usual) || typeof usual.subject !== 'object') return said;
  const { subject } = usual;
  const as = 'as' in usual ? usual.as : undefined;
  const pool = 'choose' in subject && isRecord(subject.choose) ? subject.choose.among : undefined;
  const names: readonly unknown[] = (said.otherwise ?? []).flatMap((single) => ('as' in single ? [single.as] : []));
  const effects = rewrite(said.effects, (node) => {
    if ('class' in subject && sameValue(node, { ref: as })) return subject;
    return pool !== undefined && names.includes(node.among) ? { ...node, among: pool } : node;
  });
  return { ...said, effects };
}

/** "Gets -1/-1 until end of turn. It gets -4/-4 instead if...": only the change is replaced, not how long it lasts. */
function lastingAsLong(said: If): If {
  const effects = said.effects.map((special, index) => {
    const usual = said.otherwise?.[index];
    const isOpen = special.do === 'modify' && special.until === 'indefinitely';
    return isOpen && usual?.do === 'modify' ? { ...special, until: usual.until } : special;
  });
  return { ...said, effects };
}

export const instead: Phrase<If> = needing(
  'instead',
  forked(
    provided(
      replaces,
      amended(
        oneOf<If>(
          prefer(isVariation, say`${simple} . if ${condition}, ${special} instead`.is(variation)),
          unprinted(say`${simple} . if ${condition}, instead ${special}`.is(variation)),
          unprinted(
            say`${simple} . ${special} instead if ${condition}`.is((usual, said, test) => variation(usual, test, said)),
          ),
          rescaled,
        ),
        (said) => lastingAsLong(independent(said)),
      ),
    ),
  ),
);
