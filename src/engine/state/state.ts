import type { ManaTerms } from '../../language/ability.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { Step, Title } from '../../language/vocabulary.ts';
import type { Answer, Decision } from '../decision/decision.ts';
import type { Counters } from './counters.ts';
import type { GameEvent } from './event.ts';
import type { Frame, PendingTrigger } from './frame.ts';
import type { Entity } from './ids.ts';
import { MAX_SEATS, type ObjectId, type Seat } from './ids.ts';
import type { Lasting } from './lasting.ts';
import type { GameObject } from './object.ts';
import type { Random } from './random.ts';

export interface PooledMana {
  /** One bit, in the order of `MANA_LETTERS`. */
  readonly type: number;
  readonly source: ObjectId;
  readonly terms: ManaTerms | null;
}

export interface Player {
  life: number;
  /** The top card is last. */
  library: ObjectId[];
  hand: ObjectId[];
  graveyard: ObjectId[];
  pool: readonly PooledMana[];
  counters: Counters;
  lost: boolean;
  drewFromEmptyLibrary: boolean;
  mulligans: number;
  /** The number of their most recent turn. */
  lastTurn: number;
  turnBefore: number;
  startingLife: number;
  landsPlayed: number;
  lifeGained: number;
  lifeLost: number;
  cardsDrawn: number;
  spellsCast: number;
  spellsCastLastTurn: number;
  lifeLostLastTurn: number;
  titles: readonly Title[];
  turnsBegun: number;
  /** The cards that they own outside the game (CR 400.11a). */
  sideboard: readonly CardDefinition[];
}

/** A card that is a commander, and what the rules remember of it all game (CR 903.8, 903.10a). */
export interface Commander {
  readonly serial: number;
  readonly owner: Seat;
  readonly name: string;
  /** From the command zone. */
  readonly casts: number;
  /** The combat damage that it has dealt to each seat. */
  readonly damage: readonly number[];
}

export type Outcome =
  | { readonly kind: 'win'; readonly winner: Seat }
  | { readonly kind: 'draw'; readonly reason: 'no_survivor' | 'loop' }
  /** Not a result under the rules: the engine stopped a game that outgrew one of its `Limits`. */
  | { readonly kind: 'exhausted'; readonly limit: keyof Limits };

export interface Limits {
  /** Effects and event batches in one turn. */
  readonly steps: number;
  /** Objects that the game ever makes. */
  readonly objects: number;
  /** Permanents, spells and abilities, those that wait for the stack included, at one time. */
  readonly board: number;
  readonly turns: number;
  /** Work from one answer to the next decision, in the units of `effort.ts`. */
  readonly effort: number;
}

/** Resolutions since anyone last did something, and a position that they passed through. */
export interface LoopWatch {
  readonly resolutions: number;
  readonly stackSize: number;
  readonly position: string;
}

/** Something that happened this turn. */
export interface Happening
  extends Pick<GameEvent, 'player' | 'source' | 'amount' | 'from' | 'to' | 'detail' | 'manner' | 'token'> {
  /** Besides events: an ability of `source` resolved, or a permission of `source` was used. `detail` tells which. */
  readonly kind: GameEvent['kind'] | 'permit';
  readonly subject: Entity;
  /** The subject as it was then, where it may have changed since: for a permanent that entered, that permanent. */
  readonly seen: GameObject | null;
}

/** Plain data. The lists that are not `readonly` belong to one game; all else is immutable and shared with forks. */
export interface GameState {
  /** Every object there has been, by id. Departed ones hold their last known information. */
  objects: GameObject[];
  players: Player[];
  battlefield: ObjectId[];
  stack: ObjectId[];
  exile: ObjectId[];
  command: ObjectId[];
  /** Tokens and copies that are about to cease to exist (CR 704.5d-e). */
  ceasing: readonly ObjectId[];
  commanders: readonly Commander[];
  lasting: readonly Lasting[];
  triggers: PendingTrigger[];
  past: Happening[];
  /** In the order declared. Some may have left combat since. */
  attackers: readonly ObjectId[];
  blockers: readonly ObjectId[];

  turn: number;
  active: Seat;
  /** Whose turn it last was, extra turns aside. */
  rotation: Seat;
  /** The one to be taken first is last (CR 500.7). */
  extraTurns: readonly Seat[];
  step: Step;
  /** The first step of each phase to come, once phases have been added, as far as the one where the turn resumes. */
  phasesAhead: readonly Step[];
  /** False between steps, and for one that was skipped. */
  stepBegun: boolean;
  priority: Seat;
  passes: number;

  frames: Frame[];
  /** What the top frame has been told so far. */
  answers: readonly Answer[];
  decision: Decision | null;
  outcome: Outcome | null;

  clock: number;
  serials: number;
  random: Random;
  limits: Limits;
  stepsThisTurn: number;
  loop: LoopWatch | null;
  spellsCast: number;
}

function forkPlayer(from: Player): Player {
  return {
    life: from.life,
    library: from.library.slice(),
    hand: from.hand.slice(),
    graveyard: from.graveyard.slice(),
    pool: from.pool,
    counters: from.counters,
    lost: from.lost,
    drewFromEmptyLibrary: from.drewFromEmptyLibrary,
    mulligans: from.mulligans,
    lastTurn: from.lastTurn,
    turnBefore: from.turnBefore,
    startingLife: from.startingLife,
    landsPlayed: from.landsPlayed,
    lifeGained: from.lifeGained,
    lifeLost: from.lifeLost,
    cardsDrawn: from.cardsDrawn,
    spellsCastLastTurn: from.spellsCastLastTurn,
    lifeLostLastTurn: from.lifeLostLastTurn,
    titles: from.titles,
    turnsBegun: from.turnsBegun,
    sideboard: from.sideboard,
    spellsCast: from.spellsCast,
  };
}

export function forkState(from: GameState): GameState {
  return {
    objects: from.objects.slice(),
    players: from.players.map(forkPlayer),
    battlefield: from.battlefield.slice(),
    stack: from.stack.slice(),
    exile: from.exile.slice(),
    command: from.command.slice(),
    ceasing: from.ceasing,
    commanders: from.commanders,
    lasting: from.lasting,
    triggers: from.triggers.slice(),
    past: from.past.slice(),
    attackers: from.attackers,
    blockers: from.blockers,
    turn: from.turn,
    active: from.active,
    rotation: from.rotation,
    extraTurns: from.extraTurns,
    step: from.step,
    phasesAhead: from.phasesAhead,
    stepBegun: from.stepBegun,
    priority: from.priority,
    passes: from.passes,
    frames: from.frames.slice(),
    answers: from.answers,
    decision: from.decision,
    outcome: from.outcome,
    clock: from.clock,
    serials: from.serials,
    random: from.random,
    limits: from.limits,
    stepsThisTurn: from.stepsThisTurn,
    loop: from.loop,
    spellsCast: from.spellsCast,
  };
}

/** Apart, so that the look-ups stay small enough to be inlined everywhere. */
function missing(what: string, id: Entity): never {
  throw new RangeError(`There is no ${what} ${id}`);
}

export function objectOf(state: GameState, id: ObjectId): GameObject {
  return state.objects[id - MAX_SEATS] ?? missing('object', id);
}

export function playerOf(state: GameState, seat: Seat): Player {
  return state.players[seat] ?? missing('seat', seat);
}

/** Stops the game if so many more would not fit on its board. */
export function checkRoom(state: GameState, more = 0): void {
  if (state.battlefield.length + state.stack.length + state.triggers.length + more > state.limits.board)
    state.outcome ??= { kind: 'exhausted', limit: 'board' };
}

/** What stopped such a game may be an effect that cannot be worked out, so its objects are shown without any. */
export function isOverworked({ outcome }: GameState): boolean {
  return outcome?.kind === 'exhausted' && outcome.limit === 'effort';
}

/** Queues frames to run next, in the order given. */
export function schedule(state: GameState, frames: readonly Frame[]): void {
  for (let index = frames.length - 1; index >= 0; index--) {
    const frame = frames[index];
    if (frame !== undefined) state.frames.push(frame);
  }
}
