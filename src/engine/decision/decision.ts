import type { Ability, Cost, Effect } from '../../language/ability.ts';
import type { Payment } from '../../language/vocabulary.ts';
import type { Entity, ObjectId, Seat } from '../state/ids.ts';

interface Question {
  /** Who answers. */
  readonly seat: Seat;
  /** The card, spell or ability that asks; null when the rules do. */
  readonly source: ObjectId | null;
  /** The instruction that is being followed or paid. */
  readonly effect: Effect | null;
  /** Part of a cast or activation that has changed nothing yet, so `cancel` is an answer. */
  readonly cancellable: boolean;
}

export type Action =
  | { readonly kind: 'pass' }
  | { readonly kind: 'play' | 'cast'; readonly card: ObjectId }
  /** `ability` counts the object's activated abilities from 0. */
  | { readonly kind: 'activate'; readonly source: ObjectId; readonly ability: number };

export interface PriorityDecision {
  readonly kind: 'priority';
  readonly seat: Seat;
  /** Passing comes first. Mana abilities are legal too, and are listed apart by `Game.manaActions`. */
  readonly actions: readonly Action[];
}

export interface SelectGroup {
  /** The first `min` of them are always a legal pick. */
  readonly options: readonly Entity[];
  readonly min: number;
  readonly max: number;
}

/** Pick objects or players, in one or more groups. */
export interface SelectDecision extends Question {
  readonly kind: 'select';
  readonly reason:
    | 'targets'
    | 'new_targets'
    | 'cost'
    | 'effect'
    | 'next'
    | 'search'
    | 'scry'
    | 'surveil'
    | 'copy'
    | 'enchant'
    | 'defender'
    | 'legend'
    | 'hand_size'
    | 'stay_tapped'
    | 'opening'
    | 'help'
    | 'mulligan';
  readonly groups: readonly SelectGroup[];
  /** What players before this one have chosen in the open, for the same effect (CR 101.4b). */
  readonly earlier: readonly Entity[];
  /** Picking nothing at all declines. */
  readonly optional: boolean;
}

export interface ConfirmDecision extends Question {
  readonly kind: 'confirm';
  /** For `mulligan`, yes takes one. For `commander`, yes puts it into the command zone. */
  readonly reason: 'may' | 'replacement' | 'mulligan' | 'commander';
  /** What it would be done to, where that is already known. */
  readonly about: readonly Entity[];
}

export interface NumberDecision extends Question {
  readonly kind: 'number';
  readonly reason: 'x';
  readonly options: readonly number[];
}

export interface Option {
  readonly value: string;
  /** For a replacement effect, the object that it comes from; for a counter, what has it. */
  readonly source?: ObjectId;
  /** For a mode. Its value is its printed number. */
  readonly effects?: readonly Effect[];
  /** For a way to pay: all that it costs, before X and any effect that changes costs. */
  readonly cost?: Cost;
  /** For a way to pay: what sets it apart from the usual way. */
  readonly words?: readonly string[];
  /** For a way to cast: the name of the face, which is empty if it is face down, and what the spell would have paid. */
  readonly face?: string;
  readonly paid?: readonly Payment[];
}

/** Pick among things that are not objects. */
export interface OptionDecision extends Question {
  readonly kind: 'option';
  readonly reason:
    | 'mode'
    | 'method'
    | 'color'
    | 'mana'
    | 'name'
    | 'creature_type'
    | 'replacement'
    | 'counter'
    | 'card_type'
    | 'sideboard';
  readonly options: readonly Option[];
  readonly min: number;
  readonly max: number;
}

export interface OrderDecision extends Question {
  readonly kind: 'order';
  /** The first trigger resolves first. The first card is the highest. */
  readonly reason: 'triggers' | 'top' | 'bottom';
  /** In the default order. A trigger's `object` is its source. */
  readonly items: readonly { readonly object: ObjectId; readonly ability?: Ability }[];
}

export interface Division {
  readonly source: ObjectId;
  readonly amount: number;
  /** `lethal` is what a creature still needs, after marked damage and what is already assigned to it. */
  readonly recipients: readonly { readonly entity: Entity; readonly min: number; readonly lethal: number }[];
  /** The last recipient may get some only when each of the others has lethal damage (CR 702.19b). */
  readonly trample: boolean;
  readonly deathtouch: boolean;
}

export interface DivideDecision extends Question {
  readonly kind: 'divide';
  readonly reason: 'combat' | 'effect';
  readonly divisions: readonly Division[];
}

export interface Attack {
  readonly attacker: ObjectId;
  readonly defender: Entity;
}

export interface AttackDecision {
  readonly kind: 'attack';
  readonly seat: Seat;
  /** `barred` are the defenders that this one cannot attack. It can attack at least one. */
  readonly attackers: readonly {
    readonly id: ObjectId;
    readonly required: boolean;
    readonly barred?: readonly Entity[];
  }[];
  readonly defenders: readonly Entity[];
}

export interface Block {
  readonly blocker: ObjectId;
  readonly attacker: ObjectId;
}

export interface BlockableAttacker {
  readonly id: ObjectId;
  /** If it is blocked, by how many. */
  readonly min: number;
  readonly max: number;
  /** The requirements met by blocking it at all, and by each creature that blocks it. */
  readonly ifBlocked: number;
  readonly perBlocker: number;
}

export interface AbleBlocker {
  readonly id: ObjectId;
  readonly canBlock: readonly ObjectId[];
  readonly capacity: number;
  /** The requirements met by its blocking anything. */
  readonly ifBlocking: number;
}

export interface BlockDecision {
  readonly kind: 'block';
  readonly seat: Seat;
  readonly attackers: readonly BlockableAttacker[];
  readonly blockers: readonly AbleBlocker[];
  /** A declaration that meets as many requirements as can be met (CR 509.1c). Any other must meet as many. */
  readonly required: readonly Block[];
}

/** Every decision has a legal answer, and holds what is needed to check one. */
export type Decision =
  | PriorityDecision
  | SelectDecision
  | ConfirmDecision
  | NumberDecision
  | OptionDecision
  | OrderDecision
  | DivideDecision
  | AttackDecision
  | BlockDecision;

export type Answer =
  | Action
  | { readonly kind: 'select'; readonly picks: readonly (readonly Entity[])[] }
  | { readonly kind: 'confirm'; readonly yes: boolean }
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'option'; readonly values: readonly string[] }
  /** Indexes into the decision's items. */
  | { readonly kind: 'order'; readonly order: readonly number[] }
  /** One list for each division, with one number for each recipient. */
  | { readonly kind: 'divide'; readonly shares: readonly (readonly number[])[] }
  | { readonly kind: 'attack'; readonly attacks: readonly Attack[] }
  | { readonly kind: 'block'; readonly blocks: readonly Block[] }
  | { readonly kind: 'cancel' };

export const PASS: Action = { kind: 'pass' };

export function isAction(answer: Answer): answer is Action {
  return answer.kind === 'pass' || answer.kind === 'play' || answer.kind === 'cast' || answer.kind === 'activate';
}

export function defendersFor({ attackers, defenders }: AttackDecision, attacker: ObjectId): readonly Entity[] {
  const barred = attackers.find(({ id }) => id === attacker)?.barred;
  return barred === undefined ? defenders : defenders.filter((defender) => !barred.includes(defender));
}
