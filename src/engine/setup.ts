// How a game starts: from decks (CR 103), or from a position in the middle of a turn.
import type { Ability, Token } from '../language/ability.ts';
import type { CardDefinition } from '../language/card.ts';
import { InputError } from '../language/input-error.ts';
import type { Color, Step, Zone } from '../language/vocabulary.ts';
import { controllerOf } from './query/objects.ts';
import { inTurnOrder } from './query/players.ts';
import { type Draft, definedFor, PLANESWALKER, printedOn } from './state/characteristics.ts';
import { type Counters, NO_COUNTERS } from './state/counters.ts';
import { MAX_SEATS, NONE, type Seat } from './state/ids.ts';
import { addObject, inRandomOrder, newPiece } from './state/mutation.ts';
import { backOf, type GameObject } from './state/object.ts';
import { seeded } from './state/random.ts';
import { NOTHING } from './state/scope.ts';
import { type GameState, type Limits, type Player, playerOf, schedule } from './state/state.ts';
import { dealHand } from './turn/mulligan.ts';
import { givePriority } from './turn/steps.ts';
import { type CardPool, World } from './world.ts';

export const DEFAULT_LIMITS: Limits = { steps: 100_000, objects: 100_000, turns: 10_000 };
const STARTING_LIFE = 20;

/** What a game needs that is not part of its state, and so is given again when it is restored. */
export interface Surroundings {
  /** The cards that may be named. Without it, a player can name only cards that they own or have seen. */
  readonly cardPool?: CardPool;
  /** Keeps a log for `Game.takeLog`. */
  readonly log?: boolean;
}

interface Common extends Surroundings {
  readonly seed: string | number;
  readonly limits?: Partial<Limits>;
}

export interface Setup extends Common {
  /** One for each seat, in turn order. */
  readonly decks: readonly (readonly CardDefinition[])[];
  /** Default: at random. */
  readonly first?: Seat;
  readonly life?: number;
}

export interface PlacedObject {
  readonly what:
    | { readonly card: CardDefinition }
    | { readonly token: Token }
    | { readonly emblem: readonly Ability[] };
  readonly zone: Exclude<Zone, 'stack'>;
  readonly owner: Seat;
  readonly controller?: Seat;
  readonly tapped?: boolean;
  readonly sick?: boolean;
  readonly transformed?: boolean;
  readonly damage?: number;
  /** A planeswalker with no `loyalty` entry has its printed loyalty. */
  readonly counters?: Counters;
  /** A player, or an object by its index in the position. */
  readonly attachedTo?: { readonly seat: Seat } | { readonly index: number };
  readonly chosen?: { readonly color?: Color; readonly name?: string; readonly subtype?: string };
}

/** A game with no history, in which the active player is about to get priority. */
export interface Position extends Common {
  readonly players: readonly { readonly life?: number; readonly counters?: Counters }[];
  /** Oldest first, and each library from the top. An object's index here is its `serial`. */
  readonly objects: readonly PlacedObject[];
  readonly active: Seat;
  readonly step: Step;
}

function newPlayer(life: number, counters: Counters = NO_COUNTERS): Player {
  return {
    life,
    library: [],
    hand: [],
    graveyard: [],
    pool: NOTHING,
    counters,
    lost: false,
    drewFromEmptyLibrary: false,
    mulligans: 0,
    lastTurn: 0,
    landsPlayed: 0,
    lifeGained: 0,
    lifeLost: 0,
    cardsDrawn: 0,
    spellsCast: 0,
  };
}

export function worldOf(state: GameState, { cardPool, log }: Surroundings): World {
  const world = new World(state, cardPool ?? null);
  if (log) world.log = [];
  return world;
}

function emptyWorld(players: Player[], common: Common): World {
  if (players.length < 2 || players.length > MAX_SEATS)
    throw new InputError(`A game has 2 to ${MAX_SEATS} seats, not ${players.length}.`);
  const state: GameState = {
    objects: [],
    players,
    battlefield: [],
    stack: [],
    exile: [],
    command: [],
    ceasing: NOTHING,
    lasting: NOTHING,
    triggers: [],
    attackers: NOTHING,
    blockers: NOTHING,
    turn: 0,
    active: 0,
    rotation: 0,
    extraTurns: NOTHING,
    step: 'untap',
    stepBegun: true,
    priority: 0,
    passes: 0,
    frames: [],
    answers: NOTHING,
    decision: null,
    outcome: null,
    clock: 0,
    serials: 0,
    random: seeded(common.seed),
    limits: { ...DEFAULT_LIMITS, ...common.limits },
    stepsThisTurn: 0,
    loop: null,
    spellsCast: 0,
  };
  return worldOf(state, common);
}

function checkSeat(state: GameState, seat: Seat): Seat {
  if (state.players[seat] === undefined)
    throw new InputError(`There is no seat ${seat} among ${state.players.length}; seats count from 0.`);
  return seat;
}

export function startFromDecks(setup: Setup): World {
  const { decks, life = STARTING_LIFE } = setup;
  const world = emptyWorld(
    decks.map(() => newPlayer(life)),
    setup,
  );
  const { state } = world;
  decks.forEach((deck, seat) => {
    // Ids are given out in a random order, so that one which comes to light says nothing about the deck list.
    for (const card of inRandomOrder(world, deck))
      addObject(world, newPiece(state, 'card', seat, printedOn(card), card), 'library');
  });
  state.active = checkSeat(state, setup.first ?? inRandomOrder(world, [...decks.keys()])[0] ?? 0);
  state.rotation = (state.active + decks.length - 1) % decks.length;
  for (const seat of decks.keys()) dealHand(world, seat);
  schedule(state, [{ kind: 'mulligan', undecided: inTurnOrder(state), taking: [] }, { kind: 'turn' }]);
  return world;
}

function place(world: World, placed: PlacedObject): Draft<GameObject> {
  const { state } = world;
  const { what, zone, owner, controller = owner, counters = NO_COUNTERS, attachedTo } = placed;
  checkSeat(state, owner);
  const piece =
    'card' in what
      ? newPiece(state, 'card', owner, printedOn(what.card), what.card)
      : 'token' in what
        ? newPiece(state, 'token', owner, definedFor(what.token))
        : newPiece(state, 'emblem', owner, printedOn({ name: 'Emblem', types: [], abilities: what.emblem }));
  const object = addObject(world, piece, zone);
  object.counters = counters.filter(({ count }) => count > 0);
  if (zone !== 'battlefield') return object;
  const back = placed.transformed && piece.card ? backOf(piece.card) : null;
  object.transformed = back !== null;
  object.base = back ?? object.base;
  object.controller = checkSeat(state, controller);
  object.tapped = placed.tapped ?? false;
  object.damage = placed.damage ?? 0;
  object.chosen = placed.chosen ?? null;
  object.attachedTo =
    attachedTo === undefined ? NONE : 'seat' in attachedTo ? attachedTo.seat : attachedTo.index + MAX_SEATS;
  if (object.base.types & PLANESWALKER && !counters.some(({ counter }) => counter === 'loyalty')) {
    object.counters = [...object.counters, { counter: 'loyalty', count: object.base.loyalty }];
  }
  return object;
}

export function startFromPosition(position: Position): World {
  const world = emptyWorld(
    position.players.map(({ life = STARTING_LIFE, counters }) => newPlayer(life, counters)),
    position,
  );
  const { state } = world;
  state.turn = state.players.length + 1;
  state.active = checkSeat(state, position.active);
  state.rotation = position.active;
  state.step = position.step;
  for (const player of state.players) player.lastTurn = state.turn - 1;
  playerOf(state, state.active).lastTurn = state.turn;
  const objects = position.objects.map((placed) => ({ placed, object: place(world, placed) }));
  for (const { library } of state.players) library.reverse();
  // Whoever controls a permanent now, by whatever effect, has done so all along unless it is said to be sick.
  const controllers = objects.map(({ object }) => controllerOf(world, object));
  objects.forEach(({ placed, object }, index) => {
    object.heldBy = controllers[index] ?? object.controller;
    object.heldSince = placed.sick ? state.turn : 0;
  });
  world.restructured();
  givePriority(world);
  return world;
}
