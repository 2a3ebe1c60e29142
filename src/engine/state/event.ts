import type { Modification, Replacement } from '../../language/ability.ts';
import { EVENT_KINDS, type EventKind } from '../../language/event.ts';
import { STEPS, type Step, type Zone } from '../../language/vocabulary.ts';
import type { Characteristics, Draft } from './characteristics.ts';
import { type Counters, NO_COUNTERS } from './counters.ts';
import { spend } from './effort.ts';
import { type Entity, NONE, type ObjectId, type Seat } from './ids.ts';
import type { Scope } from './scope.ts';

/** Tokens come from nowhere, and a departed player's cards go there. */
export type Place = Zone | 'nowhere';

/** Happenings that belong in the log, though no card can wait for them or replace them. */
export type NoticeKind =
  | 'arrange'
  | 'reveal'
  | 'look'
  | 'turn'
  | 'mulligan'
  | 'keep'
  | 'trigger'
  | 'copy'
  | 'emblem'
  | 'resolve'
  | 'fizzle'
  | 'choose'
  | 'flip'
  | 'retarget'
  | 'prevent';

/** How an event came about. docs/views.md says what each means. */
export const MANNERS = ['plain', 'combat', 'mana', 'result', 'entering', 'cost', 'no_regeneration'] as const;

/** Which replacement effect has had its turn with an event (CR 614.5). */
export interface Applied {
  readonly replacement: Replacement;
  readonly source: ObjectId;
  readonly instance: number;
}

/** How an object arrives where it is going. */
export interface Placement {
  readonly position: 'top' | 'bottom' | 'shuffled';
  /** For the top: how many cards lie above it. */
  readonly below: number;
  readonly randomOrder: boolean;
  readonly revealed: boolean;
  /** It comes back when this object leaves the battlefield. */
  readonly until: ObjectId;
  /** A replacement sent it somewhere else. */
  readonly diverted: boolean;
  readonly controller: Seat;
  readonly tapped: boolean;
  readonly transformed: boolean;
  readonly attacking: Entity | 'undecided';
  /** `lost` if what an effect would attach it to is not there. */
  readonly attachedTo: Entity | 'lost';
  readonly counters: Counters;
  /** Its counters have become events of their own. */
  readonly countersProposed: boolean;
  /** What it enters as a copy of; for a spell, the face that is cast. */
  readonly copy: Characteristics | null;
  readonly faceDown: Characteristics | null;
  readonly changes: readonly { readonly change: Modification; readonly scope: Scope }[];
}

export const PLAINLY: Placement = {
  position: 'top',
  below: 0,
  randomOrder: false,
  revealed: false,
  until: NONE,
  diverted: false,
  controller: NONE,
  tapped: false,
  transformed: false,
  attacking: NONE,
  attachedTo: NONE,
  counters: NO_COUNTERS,
  countersProposed: false,
  copy: null,
  faceDown: null,
  changes: [],
};

/** One change to the game, proposed or committed. The language's `EventPattern` says what each role holds. */
export interface GameEvent {
  readonly kind: EventKind | NoticeKind;
  readonly subject: Entity;
  readonly player: Seat;
  readonly source: Entity;
  readonly amount: number;
  /** Both are set exactly when the event is a zone change. */
  readonly from: Place | null;
  readonly to: Place | null;
  readonly placement: Placement;
  /** The counter, the step, what was chosen, or why a player lost. */
  readonly detail: string;
  readonly manner: (typeof MANNERS)[number];
  readonly token: Characteristics | null;
  readonly applied: readonly Applied[];
}

const NONE_APPLIED: readonly Applied[] = [];

export function newEvent(
  kind: GameEvent['kind'],
  subject: Entity,
  player: Seat,
  source: Entity,
  amount = 0,
): Draft<GameEvent> {
  spend(2);
  return {
    kind,
    subject,
    player,
    source,
    amount,
    from: null,
    to: null,
    placement: PLAINLY,
    detail: '',
    manner: 'plain',
    token: null,
    applied: NONE_APPLIED,
  };
}

export function copyEvent(from: GameEvent): Draft<GameEvent> {
  const event = newEvent(from.kind, from.subject, from.player, from.source, from.amount);
  event.from = from.from;
  event.to = from.to;
  event.placement = from.placement;
  event.detail = from.detail;
  event.manner = from.manner;
  event.token = from.token;
  event.applied = from.applied;
  return event;
}

export function detailed(event: Draft<GameEvent>, detail: string): Draft<GameEvent> {
  event.detail = detail;
  return event;
}

export function inManner(event: Draft<GameEvent>, manner: GameEvent['manner']): Draft<GameEvent> {
  event.manner = manner;
  return event;
}

// A mask only rules events out, so kinds may share a bit.
const KIND_BITS: ReadonlyMap<string, number> = new Map(EVENT_KINDS.map((kind, index) => [kind, 1 << (index % 30)]));

export function kindBit(kind: GameEvent['kind']): number {
  return KIND_BITS.get(kind) ?? 0;
}

export function stepBit(step: Step): number {
  return 1 << STEPS.indexOf(step);
}

const MOVE_BIT = kindBit('move');

/** The kinds of pattern that could match any of these events. */
export function kindsOf(events: readonly GameEvent[]): number {
  let mask = 0;
  for (const event of events) mask |= kindBit(event.kind) | (event.to === null ? 0 : MOVE_BIT);
  return mask;
}
