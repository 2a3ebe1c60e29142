import type { Entity, ObjectId, ObjectView, Seat, View } from '../../engine/index.ts';
import { countOf, memoised } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import type { Meaning } from '../../language/keywords/meaning.ts';
import { meaningsOf } from '../../language/keywords.ts';

/** CR 704.5c */
const LETHAL_POISON = 10;

export interface Health {
  readonly life: number;
  /** How many more poison counters would be lethal. */
  readonly resistance: number;
}

/** One seat's view, arranged for the questions that the bot asks of it. It lasts for one decision. */
export class Scene {
  readonly view: View;
  readonly me: Seat;
  readonly permanents: readonly ObjectView[];
  readonly hand: readonly ObjectView[];
  /** Those who are still in the game. */
  readonly seats: readonly Seat[];
  readonly #attachments = new Map<Entity, ObjectView[]>();

  constructor(view: View, me: Seat) {
    this.view = view;
    this.me = me;
    this.permanents = this.objects(view.battlefield);
    this.hand = this.objects(view.players[me]?.hand ?? []);
    this.seats = view.players.filter(({ lost }) => !lost).map(({ seat }) => seat);
    for (const object of this.permanents) {
      if (object.attachedTo !== null)
        this.#attachments.set(object.attachedTo, [...this.attachedTo(object.attachedTo), object]);
    }
  }

  /** The same scene, but that the card has left the bot's hand. */
  without(card: ObjectId): Scene {
    const players = this.view.players.map((player) => ({ ...player, hand: player.hand.filter((id) => id !== card) }));
    return new Scene({ ...this.view, players }, this.me);
  }

  object(entity: Entity | null): ObjectView | undefined {
    return entity === null ? undefined : this.view.objects[entity];
  }

  objects(entities: readonly Entity[]): ObjectView[] {
    const objects: ObjectView[] = [];
    for (const entity of entities) {
      const object = this.view.objects[entity];
      if (object !== undefined) objects.push(object);
    }
    return objects;
  }

  controlledBy(seat: Seat): ObjectView[] {
    return this.permanents.filter(({ controller }) => controller === seat);
  }

  attachedTo(host: Entity): readonly ObjectView[] {
    return this.#attachments.get(host) ?? [];
  }

  opponentsOf(seat: Seat): Seat[] {
    return this.seats.filter((other) => other !== seat);
  }

  life(seat: Seat): number {
    return this.view.players[seat]?.life ?? 0;
  }

  health(seat: Seat): Health {
    const poison = countOf(this.view.players[seat]?.counters ?? [], 'poison');
    return { life: this.life(seat), resistance: LETHAL_POISON - poison };
  }

  /** What is good for that seat is good for the bot (1), or bad for it (-1). */
  side(seat: Seat): number {
    return seat === this.me ? 1 : -1;
  }

  get isSorceryTime(): boolean {
    const { active, stack, step } = this.view;
    return active === this.me && stack.length === 0 && (step === 'main1' || step === 'main2');
  }

  /** What would resolve next is an opponent's. */
  get isAnswering(): boolean {
    return (this.topOfStack?.controller ?? this.me) !== this.me;
  }

  get topOfStack(): ObjectView | undefined {
    const top = this.view.stack.at(-1);
    return top === undefined ? undefined : this.object(top);
  }
}

/** Its abilities, with each keyword written out. */
export const spelledOut = memoised((abilities: readonly Ability[]): readonly Meaning[] =>
  abilities.flatMap(meaningsOf),
);

export function isLand({ types }: ObjectView): boolean {
  return types.includes('land');
}
