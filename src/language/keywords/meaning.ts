// What keywords stand for, and the phrases that their definitions share.
import type {
  AdditionalCost,
  AlternativeCost,
  Body,
  ChapterAbility,
  Cost,
  CostAction,
  Effect,
  Keyword,
  LevelAbility,
  Modification,
  ReplacementAbility,
  StaticAbility,
  Token,
  TriggeredAbility,
  WrittenAbility,
} from '../ability.ts';
import type { Amount, Condition, Filter, Subject } from '../axes.ts';
import type { EventPattern } from '../event.ts';
import type { Rule, RuleOf } from '../rule.ts';
import type { Color, Step } from '../vocabulary.ts';

export interface Origin {
  /** The keyword, chapter or level that this is a meaning of. */
  readonly stands_for?: Keyword | ChapterAbility | LevelAbility;
}

/** Only a keyword can have a card cast with another face. */
export interface CastingOption extends AlternativeCost, Origin {
  readonly transformed?: true;
  readonly face_down?: Body;
  /** What the spell is when it is cast this way. */
  readonly becomes?: Modification;
  /** It serves only in a hand. */
  readonly in_hand?: true;
}

export type Surcharge = AdditionalCost & Origin;

/** The last part of a spell's resolution. For a permanent spell, `this` is the permanent. */
export interface Epilogue {
  readonly kind: 'epilogue';
  readonly if?: Condition;
  readonly effects: readonly Effect[];
}

export type Meaning = Origin &
  (
    | Exclude<WrittenAbility, ChapterAbility | LevelAbility | AlternativeCost | AdditionalCost>
    | CastingOption
    | Surcharge
    | Epilogue
  );

export const ENTERS: EventPattern = { event: 'move', subject: 'this', to: 'battlefield' };
export const DIES: EventPattern = { event: 'move', subject: 'this', from: 'battlefield', to: 'graveyard' };
export const ATTACKS: EventPattern = { event: 'attack', subject: 'this' };
export const IS_BLOCKED: EventPattern = { event: 'blocked', subject: 'this' };
export const IS_CAST: EventPattern = { event: 'cast', subject: 'this' };
export const HITS_A_PLAYER: EventPattern = {
  event: 'damage',
  source: 'this',
  subject: { class: 'player' },
  combat: true,
};
export const YOUR_UPKEEP: EventPattern = { event: 'step', step: 'upkeep', player: 'you' };

export const SACRIFICE_THIS: CostAction = { do: 'sacrifice', subject: 'this' };
export const OWN_POWER: Amount = { of: 'power', subject: 'this' };

export function own(...rules: Rule[]): StaticAbility {
  return { kind: 'static', subject: 'this', change: { rules } };
}

export function whenever(when: TriggeredAbility['when'], ...effects: Effect[]): TriggeredAbility {
  return { kind: 'triggered', when, effects };
}

export function thisIs(matches: Filter): Condition {
  return { subject: 'this', matches };
}

export function atLeast(min: number, amount: Amount): Condition {
  return { amount, is: { min } };
}

export function grow(subject: Subject, amount: Amount = 1): Effect {
  return { do: 'put_counters', subject, counter: '+1/+1', amount };
}

export function pump(subject: Subject, power: Amount, toughness: Amount = power): Effect {
  return { do: 'modify', subject, change: { power, toughness }, until: 'end_of_turn' };
}

export function entersWith(counter: string, amount: number): ReplacementAbility {
  return { kind: 'replacement', when: ENTERS, enters: { counters: [{ counter, amount }] } };
}

export function atNext(step: Step, ...effects: Effect[]): Effect {
  return { do: 'delay', when: { event: 'step', step }, effects, until: 'indefinitely' };
}

/** Exiles this, and lets its owner cast it on a later turn. */
export function putAway(terms: Pick<RuleOf<'may_cast'>, 'free' | 'later' | 'timing'>): Effect[] {
  return [
    { do: 'move', subject: 'this', to: 'exile', as: 'exiled' },
    {
      do: 'modify',
      subject: { ref: 'exiled' },
      change: { rules: [{ rule: 'may_cast', ...terms }] },
      until: 'indefinitely',
    },
  ];
}

export function creatureToken(colors: readonly Color[], subtypes: readonly string[], size: number): Token {
  return { types: ['creature'], colors, subtypes, power: size, toughness: size };
}

/** A cost as the effects of a `may`. */
export function paying({ mana, actions = [] }: Cost): Effect[] {
  return mana === undefined ? [...actions] : [{ do: 'pay', mana }, ...actions];
}

/** Exiles cards down to one that matches and offers it for nothing. The spell must match too (CR 701.57a, 702.85a). */
export function digFor(card: Filter, otherwise?: readonly Effect[]): Effect[] {
  return [
    { do: 'move', subject: { top: { until: card } }, to: 'exile', as: 'exiled' },
    { do: 'reveal', subject: { class: { ...card, among: 'exiled' } }, as: 'found' },
    {
      do: 'may',
      effects: [{ do: 'cast', subject: { choose: { ...card, among: 'found' } }, free: true }],
      ...(otherwise && { otherwise }),
    },
    { do: 'move', subject: { rest: 'exiled' }, to: 'library', position: 'bottom', random_order: true },
  ];
}
