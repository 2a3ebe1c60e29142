import { InputError } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import { inTurnOrder } from '../query/players.ts';
import { NO_COUNTERS } from '../state/counters.ts';
import { allowEffort, MOST_EFFORT } from '../state/effort.ts';
import { valuesOfCard } from '../state/faces.ts';
import type { Frame } from '../state/frame.ts';
import { MAX_SEATS, type Seat } from '../state/ids.ts';
import { addObject, inRandomOrder, newPiece } from '../state/mutation.ts';
import { seeded } from '../state/random.ts';
import { NOTHING } from '../state/scope.ts';
import { type GameState, type Limits, type Player, playerOf, schedule } from '../state/state.ts';
import { dealHand } from '../turn/mulligan.ts';
import { designate } from '../variants/commander.ts';
import { type CardPool, World } from '../world.ts';

const DEFAULT_LIMITS: Limits = {
  steps: 100_000,
  objects: 100_000,
  board: 50_000,
  turns: 10_000,
  effort: 100_000_000,
};
const STARTING_LIFE = 20;

/** What a game needs that is not part of its state, and so is given again when it is restored. */
export interface Surroundings {
  /** The cards that may be named. Without it, a player can name only cards that they own or have seen. */
  readonly cardPool?: CardPool;
  /** Keeps a log for `Game.takeLog`. */
  readonly log?: boolean;
}

export interface GameOptions extends Surroundings {
  readonly seed: string | number;
  readonly limits?: Partial<Limits>;
}

export interface Setup extends GameOptions {
  /** One for each seat, in turn order. */
  readonly decks: readonly (readonly CardDefinition[])[];
  /** For each seat, the cards that start in the command zone and are not in its deck (CR 903.6). */
  readonly commanders?: readonly (readonly CardDefinition[])[];
  /** For each seat, the cards that an effect can bring into the game (CR 400.11a). */
  readonly sideboards?: readonly (readonly CardDefinition[])[];
  /** Default: at random. */
  readonly first?: Seat;
  readonly life?: number;
}

export function newPlayer(life: number = STARTING_LIFE): Player {
  return {
    life,
    library: [],
    hand: [],
    graveyard: [],
    pool: NOTHING,
    counters: NO_COUNTERS,
    lost: false,
    drewFromEmptyLibrary: false,
    mulligans: 0,
    lastTurn: 0,
    turnBefore: 0,
    startingLife: life,
    landsPlayed: 0,
    lifeGained: 0,
    lifeLost: 0,
    cardsDrawn: 0,
    spellsCastLastTurn: 0,
    lifeLostLastTurn: 0,
    titles: NOTHING,
    turnsBegun: 0,
    sideboard: NOTHING,
    spellsCast: 0,
  };
}

export function worldOf(state: GameState, { cardPool, log }: Surroundings): World {
  const world = new World(state, cardPool ?? null);
  if (log) world.log = [];
  return world;
}

export function emptyWorld(players: Player[], options: GameOptions): World {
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
    commanders: NOTHING,
    lasting: NOTHING,
    triggers: [],
    past: [],
    attackers: NOTHING,
    blockers: NOTHING,
    turn: 0,
    active: 0,
    rotation: 0,
    extraTurns: NOTHING,
    step: 'untap',
    phasesAhead: NOTHING,
    stepBegun: true,
    priority: 0,
    passes: 0,
    frames: [],
    answers: NOTHING,
    decision: null,
    outcome: null,
    clock: 0,
    serials: 0,
    random: seeded(options.seed),
    limits: { ...DEFAULT_LIMITS, ...options.limits },
    stepsThisTurn: 0,
    loop: null,
    spellsCast: 0,
  };
  allowEffort(MOST_EFFORT);
  return worldOf(state, options);
}

export function checkSeat(state: GameState, seat: Seat): Seat {
  if (state.players[seat] === undefined)
    throw new InputError(`There is no seat ${seat} among ${state.players.length}; seats count from 0.`);
  return seat;
}

export function startFromDecks(setup: Setup): World {
  const { decks, life } = setup;
  const world = emptyWorld(
    decks.map(() => newPlayer(life)),
    setup,
  );
  const { state } = world;
  decks.forEach((deck, seat) => {
    playerOf(state, seat).sideboard = setup.sideboards?.[seat] ?? NOTHING;
    for (const card of setup.commanders?.[seat] ?? NOTHING) {
      designate(state, addObject(world, newPiece(state, 'card', seat, valuesOfCard(card), card), 'command'));
    }
    // Ids are given out in a random order, so that one which comes to light says nothing about the deck list.
    for (const card of inRandomOrder(world, deck))
      addObject(world, newPiece(state, 'card', seat, valuesOfCard(card), card), 'library');
  });
  state.active = checkSeat(state, setup.first ?? inRandomOrder(world, [...decks.keys()])[0] ?? 0);
  state.rotation = (state.active + decks.length - 1) % decks.length;
  for (const seat of decks.keys()) dealHand(world, seat);
  const seats = inTurnOrder(state);
  const openings = seats.map((seat): Frame => ({ kind: 'opening', seat }));
  schedule(state, [{ kind: 'mulligan', undecided: seats, taking: [] }, ...openings, { kind: 'turn' }]);
  return world;
}
