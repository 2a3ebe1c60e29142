import type { Characteristics } from '../state/characteristics.ts';
import { type Entity, MAX_SEATS, type ObjectId, type Seat } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import type { GameState } from '../state/state.ts';
import type { EffectView, ObjectView } from './view-types.ts';

/** How many may be added, besides a quarter of those there are, before the outdated ones are dropped. */
const SLACK = 8;

/** All that goes into the view of an object which stands alone. */
export interface Basis {
  readonly object: GameObject;
  readonly is: Characteristics;
  readonly printed: Characteristics;
  readonly controller: Seat;
  readonly newlyControlled: boolean;
  readonly regenerations: number;
  readonly exiledWith: ObjectId | null;
  readonly isForReferee: boolean;
}

/** A game between two answers, when every look at it finds the same. */
export interface Sitting {
  readonly number: number;
  readonly effects: ReadonlyMap<Entity, readonly EffectView[]>;
}

interface Sketch extends Basis {
  readonly view: ObjectView;
  /** The number of the last one in which it was found to be true. */
  sitting: number;
}

export function isSameBasis(one: Basis, other: Basis): boolean {
  return (
    one.object === other.object &&
    one.is === other.is &&
    one.printed === other.printed &&
    one.controller === other.controller &&
    one.newlyControlled === other.newlyControlled &&
    one.regenerations === other.regenerations &&
    one.exiledWith === other.exiledWith &&
    one.isForReferee === other.isForReferee
  );
}

/** The latest view of each object, in a game or any of its forks. */
export class Sketches {
  #byId: Map<ObjectId, Sketch> | null = null;
  #room = SLACK;
  #sittings = 0;
  /** By seat and from the bottom of its library, the cards that were last found there and known to nobody. */
  readonly #unknown: (GameObject | null)[][] = [];

  newSitting(effects: Sitting['effects']): Sitting {
    return { number: ++this.#sittings, effects };
  }

  unknownIn(seat: Seat): (GameObject | null)[] {
    this.#unknown[seat] ??= [];
    return this.#unknown[seat];
  }

  of(id: ObjectId): Sketch | undefined {
    return this.#byId?.get(id);
  }

  keep(basis: Basis, view: ObjectView, { number: sitting }: Sitting, { objects }: GameState): ObjectView {
    const { object, is, printed, controller, newlyControlled, regenerations, exiledWith, isForReferee } = basis;
    this.#byId ??= new Map();
    const byId = this.#byId;
    byId.set(object.id, {
      sitting,
      view,
      isForReferee,
      object,
      is,
      printed,
      controller,
      newlyControlled,
      regenerations,
      exiledWith,
    });
    if (byId.size > this.#room) {
      for (const [id, sketch] of byId) if (objects[id - MAX_SEATS] !== sketch.object) byId.delete(id);
      this.#room = byId.size * 1.25 + SLACK;
    }
    return view;
  }
}
