import type { ActivatedAbility, Effect, TriggeredAbility } from '../../language/ability.ts';
import type { TargetSubject } from '../../language/axes.ts';
import { HISTORIES } from '../../language/axes.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { Designation, Payment } from '../../language/vocabulary.ts';
import { type Characteristics, type Draft, maskOf } from './characteristics.ts';
import { type Counters, NO_COUNTERS } from './counters.ts';
import type { Place } from './event.ts';
import { type Entity, NONE, type ObjectId, type Seat } from './ids.ts';
import { type Choices, NOTHING, type Scope } from './scope.ts';

export interface TargetGroup {
  /** Which of the chosen modes declares it. */
  readonly mode: number;
  readonly name: string;
  readonly subject: TargetSubject;
  /** The player that it was chosen for, when there is a group for each. */
  readonly each: Seat;
  readonly chosen: readonly Entity[];
  readonly shares: readonly number[];
}

/** What was decided as a spell or ability was put on the stack. */
export interface StackEntry {
  readonly ability: ActivatedAbility | TriggeredAbility | null;
  /** The instructions to follow: one list, or one for each chosen mode. */
  readonly modes: readonly (readonly Effect[])[];
  readonly targets: readonly TargetGroup[];
  readonly scope: Scope;
}

export interface CombatRole {
  readonly role: 'attacker' | 'blocker' | 'removed';
  /** The player or planeswalker that it attacks. */
  readonly attacking: Entity;
  /** Kept when it is removed from combat (CR 508.5). */
  readonly defendingPlayer: Seat;
  readonly blocked: boolean;
  readonly blocking: readonly ObjectId[];
  /** It had first strike or double strike as the first damage step began (CR 510.4). */
  readonly struckFirst: boolean;
}

/** An object's last known information (CR 608.2h), and what it became. */
export interface Departure {
  readonly characteristics: Characteristics;
  readonly copiable: Characteristics;
  readonly controller: Seat;
  /** What was attached to it as it left the battlefield. */
  readonly attachments: readonly ObjectId[] | null;
  readonly successor: ObjectId;
}

/** What stays the same through zone changes. */
export interface Piece {
  /** Tells one physical card from another, so no seat may see it. */
  readonly serial: number;
  readonly kind: 'card' | 'token' | 'copy' | 'ability' | 'emblem';
  readonly owner: Seat;
  readonly card: CardDefinition | null;
  readonly printed: Characteristics;
}

/** Records are never changed once they are in the state, so forks share them. */
export interface GameObject {
  readonly id: ObjectId;
  readonly piece: Piece;
  readonly zone: Place;
  /** Before any continuous effect: the face that is up, what it entered as a copy of, or its face-down values. */
  readonly base: Characteristics;
  /** Before any continuous effect. */
  readonly controller: Seat;
  readonly timestamp: number;
  /** When it entered or last transformed. Unlike a timestamp, it is the same for those that did so together. */
  readonly faceSince: number;
  readonly tapped: boolean;
  readonly faceDown: boolean;
  readonly transformed: boolean;
  readonly damage: number;
  readonly counters: Counters;
  readonly attachedTo: Entity;
  /** Who has controlled it continuously, and since which turn (CR 302.6). */
  readonly heldBy: Seat;
  readonly heldSince: number;
  readonly combat: CombatRole | null;
  /** A mask of the `History` words and the marks below. */
  readonly history: number;
  readonly designations: readonly Designation[];
  /** Its abilities with a `limit`, once for each use that still counts. */
  readonly uses: readonly (ActivatedAbility | TriggeredAbility)[];
  readonly x: number;
  /** The optional and alternative costs paid for it, or for the spell that it was. */
  readonly paid: readonly Payment[];
  /** The mana spent on it, or on the spell that it was. Its colours are counted only for a spell that asks. */
  readonly manaSpent: number;
  readonly colorsSpent: number;
  /** In exile: the object whose ability put it there. */
  readonly exiledBy: ObjectId;
  /** For each kind of keyword counter, the timestamp of the latest (CR 613.7c). */
  readonly counterTimes: Counters;
  readonly chosen: Choices | null;
  /** The seats that know this card although its zone hides it. */
  readonly seenBy: number;
  readonly entry: StackEntry | null;
  readonly departure: Departure | null;
}

export const ATTACKED = maskOf(HISTORIES, ['attacked_this_turn']);
export const BLOCKED = maskOf(HISTORIES, ['has_blocked_this_turn']);
export const ENTERED = maskOf(HISTORIES, ['entered_this_turn']);
export const DEALT_DAMAGE = maskOf(HISTORIES, ['has_dealt_damage']);
export const HOW_CAST = maskOf(HISTORIES, [
  'was_cast',
  'was_cast_from_hand',
  'was_cast_from_graveyard',
  'was_cast_from_exile',
]);
export const USED_LOYALTY = 1 << 29;
export const DEATHTOUCHED = 1 << 28;
/** A commander whose owner has been offered the command zone for it (CR 903.9a). */
export const LEFT_WHERE_IT_IS = 1 << 27;
export const THIS_TURN = ATTACKED | BLOCKED | ENTERED | USED_LOYALTY | DEATHTOUCHED;

const WAS_CAST = maskOf(HISTORIES, ['was_cast']);
const CAST_FROM: Readonly<Partial<Record<Place, number>>> = {
  hand: maskOf(HISTORIES, ['was_cast_from_hand']),
  graveyard: maskOf(HISTORIES, ['was_cast_from_graveyard']),
  exile: maskOf(HISTORIES, ['was_cast_from_exile']),
};

/** Cards speak only of "your hand", so another player's is no place that they know. */
export function castFrom({ zone, piece }: GameObject, caster: Seat): number {
  return WAS_CAST | (zone === 'hand' && piece.owner !== caster ? 0 : (CAST_FROM[zone] ?? 0));
}

export function newObject(id: ObjectId, piece: Piece, zone: Place, timestamp: number): Draft<GameObject> {
  return {
    id,
    piece,
    zone,
    base: piece.printed,
    controller: piece.owner,
    timestamp,
    faceSince: timestamp,
    tapped: false,
    faceDown: false,
    transformed: false,
    damage: 0,
    counters: NO_COUNTERS,
    attachedTo: NONE,
    heldBy: piece.owner,
    heldSince: 0,
    combat: null,
    history: 0,
    designations: NOTHING,
    uses: NOTHING,
    x: 0,
    paid: NOTHING,
    manaSpent: 0,
    colorsSpent: 0,
    exiledBy: NONE,
    counterTimes: NO_COUNTERS,
    chosen: null,
    seenBy: 0,
    entry: null,
    departure: null,
  };
}

export function copyObject(from: GameObject): Draft<GameObject> {
  return {
    id: from.id,
    piece: from.piece,
    zone: from.zone,
    base: from.base,
    controller: from.controller,
    timestamp: from.timestamp,
    faceSince: from.faceSince,
    tapped: from.tapped,
    faceDown: from.faceDown,
    transformed: from.transformed,
    damage: from.damage,
    counters: from.counters,
    attachedTo: from.attachedTo,
    heldBy: from.heldBy,
    heldSince: from.heldSince,
    combat: from.combat,
    history: from.history,
    designations: from.designations,
    uses: from.uses,
    x: from.x,
    paid: from.paid,
    manaSpent: from.manaSpent,
    colorsSpent: from.colorsSpent,
    exiledBy: from.exiledBy,
    counterTimes: from.counterTimes,
    chosen: from.chosen,
    seenBy: from.seenBy,
    entry: from.entry,
    departure: from.departure,
  };
}

/** Each instance of a once-each-turn ability has a use of its own (CR 113.2c). */
export function isUsedUp({ uses }: GameObject, ability: object, instances: readonly object[]): boolean {
  const countIn = (list: readonly object[]): number => list.filter((each) => each === ability).length;
  return countIn(uses) >= Math.max(1, countIn(instances));
}

/** It is outside the battlefield, where an ability of its own may work. */
export function isOutpost({ base, zone }: GameObject): boolean {
  const { outpostZones } = base.abilities;
  if (outpostZones.length === 0 || zone === 'battlefield') return zone === 'command';
  return zone === 'command' || outpostZones.some((each) => each === zone || each === 'anywhere');
}

export function attackerRole(attacking: Entity, defendingPlayer: Seat): CombatRole {
  return { role: 'attacker', attacking, defendingPlayer, blocked: false, blocking: NOTHING, struckFirst: false };
}
