import type { CardDefinition } from '../language/card.ts';
import type { Step } from '../language/vocabulary.ts';
import type { PriorityDecision } from './decision/decision.ts';
import { type Board, emptyBoard } from './layers/board.ts';
import { defineElsewhere, project } from './layers/project.ts';
import type { Supply } from './mana/sources.ts';
import type { Characteristics } from './state/characteristics.ts';
import type { ObjectId } from './state/ids.ts';
import { MAX_SEATS, NONE } from './state/ids.ts';
import { type GameObject, isOutpost } from './state/object.ts';
import { forkState, type GameState, isOverworked, objectOf } from './state/state.ts';
import type { LogRecord } from './view/log.ts';
import { type Sitting, Sketches } from './view/sketches.ts';

/** Every card whose name may be chosen (CR 201.4). */
export type CardPool = () => Iterable<CardDefinition>;

/** A game's state, and what has been worked out from it. Only the state is saved; the rest is a cache. */
export class World {
  readonly state: GameState;
  readonly cardPool: CardPool | null;
  /** Null when nobody is reading the log. */
  log: LogRecord[] | null = null;
  /** In a look ahead, the permanent that is about to enter, which nothing counts yet (CR 614.12). */
  arriving: ObjectId = NONE;
  /** Grows with every change. */
  version = 0;
  /** The version at which state-based actions and triggers were last found to be done. */
  settledAt = -1;
  /** How many of `state.answers` the running frame has used. */
  answersRead = 0;
  /** What each seat could last do, and the mana that it could last make. Each holds for one version. */
  readonly offers: { readonly version: number; readonly decision: PriorityDecision }[] = [];
  readonly supplies: { readonly version: number; readonly supply: Supply }[] = [];
  readonly sketches: Sketches;
  /** Null until the game is looked at, and again whenever it runs. */
  sitting: Sitting | null = null;
  private projected: Board | null = null;
  private knownOutposts: readonly ObjectId[] | null = null;
  private defining = false;
  /** Something that is cached may depend on which step it is. */
  private isStepRead = false;

  constructor(state: GameState, cardPool: CardPool | null, sketches: Sketches = new Sketches()) {
    this.state = state;
    this.cardPool = cardPool;
    this.sketches = sketches;
  }

  fork(): World {
    const fork = new World(forkState(this.state), this.cardPool, this.sketches);
    fork.projected = this.projected;
    fork.knownOutposts = this.knownOutposts;
    fork.isStepRead = this.isStepRead;
    fork.settledAt = this.settledAt === this.version ? fork.version : -1;
    return fork;
  }

  board(): Board {
    return this.projected ?? this.projectAfresh();
  }

  private projectAfresh(): Board {
    const board = emptyBoard(this.state.players.length);
    this.projected = board;
    try {
      if (!isOverworked(this.state)) project(this, board, this.outposts());
    } catch (error) {
      this.projected = null;
      throw error;
    }
    return board;
  }

  /** Whether an effect changes an object outside the battlefield, as far as is known. */
  get altersElsewhere(): boolean {
    return this.projected !== null && this.projected.altered.length > 0;
  }

  /** Whether the board that is cached could differ after any change. */
  get isVolatile(): boolean {
    return this.projected?.volatile ?? false;
  }

  /** Answers a question as though the object were this, and changes nothing. What is cached stays that of the real game. */
  supposing<T>(object: GameObject, ask: () => T): T {
    const { objects } = this.state;
    const real = objectOf(this.state, object.id);
    this.board();
    objects[object.id - MAX_SEATS] = object;
    try {
      return ask();
    } finally {
      objects[object.id - MAX_SEATS] = real;
    }
  }

  /** The objects outside the battlefield whose abilities may work where they are. */
  outposts(): readonly ObjectId[] {
    this.knownOutposts ??= findOutposts(this.state);
    return this.knownOutposts;
  }

  /** The characteristics of an object outside the battlefield. A definition that reads itself reads the printed value. */
  defined(object: GameObject): Characteristics {
    if (this.defining || isOverworked(this.state)) return object.base;
    this.board();
    this.defining = true;
    try {
      return defineElsewhere(this, object);
    } finally {
      this.defining = false;
    }
  }

  /** The step, for a condition or a filter. */
  readStep(): Step {
    this.isStepRead = true;
    return this.state.step;
  }

  /** A new step is a change only if something has asked which it was. */
  stepChanged(): void {
    if (this.isStepRead) this.restructured();
    this.isStepRead = false;
  }

  changed(): void {
    this.version++;
    if (this.projected?.volatile) this.projected = null;
  }

  /** The permanents, their counters, attachments or first wounds, or the lasting effects have changed. */
  restructured(): void {
    this.version++;
    this.projected = null;
  }

  outpostsMoved(): void {
    this.knownOutposts = null;
    this.restructured();
  }
}

function findOutposts(state: GameState): ObjectId[] {
  const found = [...state.command];
  const look = (zone: readonly ObjectId[]): void => {
    for (const id of zone) if (isOutpost(objectOf(state, id))) found.push(id);
  };
  look(state.stack);
  look(state.exile);
  for (const { hand, graveyard, library } of state.players) for (const zone of [hand, graveyard, library]) look(zone);
  return found.sort((a, b) => a - b);
}
