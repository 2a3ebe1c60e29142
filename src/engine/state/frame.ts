import type { Effect, EffectOf, TriggeredAbility } from '../../language/ability.ts';
import type { Step } from '../../language/vocabulary.ts';
import type { GameEvent } from './event.ts';
import type { Entity, ObjectId, Seat } from './ids.ts';
import type { Scope } from './scope.ts';
import type { PooledMana } from './state.ts';

/** A list of effects still to be done. */
export interface Instruction {
  readonly effect: Effect;
  /** Who acts when the effect does not say: the player who took a `may`. */
  readonly actor: Seat;
  readonly each: Entity;
  /** Its choice, when that was made ahead: for a cost, or in answer to a `may`. */
  readonly picks: readonly Entity[] | null;
  readonly next: Instruction | null;
}

export interface EffectsFrame {
  readonly kind: 'effects';
  readonly todo: Instruction | null;
  readonly scope: Scope;
  /** For costs: the spell or ability that may refer to what they did. */
  readonly paysFor: ObjectId;
}

/** Where a batch reports what it did: the effects frame at that depth, under that name. */
export interface Report {
  readonly depth: number;
  readonly name: string | null;
}

/** Simultaneous events on their way through replacement effects. */
export interface BatchFrame {
  readonly kind: 'batch';
  readonly events: readonly GameEvent[];
  /** Those before this one are final. */
  readonly settled: number;
  /** What replacements do instead, once the rest has happened. */
  readonly instead: readonly Frame[];
  readonly report: Report | null;
}

export interface PendingTrigger {
  readonly ability: TriggeredAbility;
  readonly scope: Scope;
}

/** One step of work for the interpreter. Frames are immutable data, so a game forks and saves at any decision. */
export type Frame =
  | EffectsFrame
  | BatchFrame
  /** Cards are drawn one at a time (CR 121.2). */
  | { readonly kind: 'draws'; readonly times: number; readonly event: GameEvent; readonly report: Report | null }
  | {
      readonly kind: 'look_at_top';
      readonly verb: 'scry' | 'surveil';
      readonly seat: Seat;
      readonly amount: number;
      readonly source: ObjectId;
      readonly report: Report | null;
    }
  | { readonly kind: 'mulligan'; readonly undecided: readonly Seat[]; readonly taking: readonly Seat[] }
  | { readonly kind: 'bottom'; readonly seat: Seat }
  | { readonly kind: 'opening'; readonly seat: Seat }
  | { readonly kind: 'turn' }
  | { readonly kind: 'end_turn' }
  | { readonly kind: 'to_cleanup' }
  | { readonly kind: 'step'; readonly step: Step }
  | { readonly kind: 'end_step' }
  | { readonly kind: 'cleanup' }
  | { readonly kind: 'settle' }
  | { readonly kind: 'priority' }
  | { readonly kind: 'attack' }
  | { readonly kind: 'block'; readonly defenders: readonly Seat[] }
  | { readonly kind: 'combat_damage' }
  | { readonly kind: 'order_triggers'; readonly waiting: readonly PendingTrigger[] }
  | { readonly kind: 'stack_trigger'; readonly trigger: PendingTrigger }
  /** `granted` is set when an effect has the card cast as it resolves (CR 608.2g). */
  | { readonly kind: 'cast'; readonly seat: Seat; readonly card: ObjectId; readonly granted: Grant | null }
  | { readonly kind: 'play'; readonly seat: Seat; readonly card: ObjectId; readonly granted: Grant | null }
  | { readonly kind: 'spent'; readonly spell: ObjectId; readonly mana: readonly PooledMana[] }
  | { readonly kind: 'activate'; readonly seat: Seat; readonly source: ObjectId; readonly ability: number }
  /** Its costs have been paid, so it has now been cast or activated (CR 601.2i). */
  | { readonly kind: 'paid'; readonly object: ObjectId }
  | { readonly kind: 'resolve' }
  | { readonly kind: 'resolved'; readonly object: ObjectId }
  | { readonly kind: 'leave'; readonly seat: Seat };

export type FrameOf<K extends Frame['kind']> = Extract<Frame, { readonly kind: K }>;

/** An effect's leave to play a card as it resolves. */
export interface Grant {
  readonly effect: EffectOf<'cast' | 'play'>;
  readonly scope: Scope;
}
