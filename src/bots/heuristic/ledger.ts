import { countOf, type Entity, isSeat, memoised, type ObjectView, type Seat } from '../../engine/index.ts';
import { type Fighter, fighterOf, has, isDead } from './fighter.ts';
import { type Changes, combatGain, isBeforeAttacks } from './forecast.ts';
import { sumOf } from './ranking.ts';
import { isLand, type Scene } from './scene.ts';
import { CARD, fighterWorth, GAME, LOYALTY, lifeWorth, poisonHarm } from './worth.ts';

const HAND_LIMIT = 7;
/** How much counts of what a lasting change does to this turn's combat, beside the change's own worth. */
const SETTLED = 0.4;
/** What the bot gives for a card when it has nothing to cast, and how that falls with each turn of backlog. */
const DRAW = { worth: 4, perTurn: 0.38 } as const;
const LONGEST_BACKLOG = 2;
const FEWEST_LANDS = 4;
/** With fewer cards than this in a library, each one matters. */
const SHORT_LIBRARY = 4;

/** How many turns it would take the bot to cast the creatures in its hand that are within reach. */
const backlogOf = memoised((scene: Scene): number => {
  const lands = Math.max(FEWEST_LANDS, scene.controlledBy(scene.me).filter(isLand).length);
  const mana = sumOf(scene.hand, ({ power, manaValue }) => (power === null || manaValue > lands + 1 ? 0 : manaValue));
  return Math.min(LONGEST_BACKLOG, mana / lands);
});

/** What a list of effects is expected to gain the bot, as each is imagined in turn. */
export class Ledger {
  readonly scene: Scene;
  /** The effects could also be had after blocks, so a boost before them counts for nothing. */
  readonly canWait: boolean;
  #gain = 0;
  readonly #passing = new Map<Entity, Fighter | null>();
  /** Lasting changes before attackers are declared. Their worth already holds part of what they do to the combat. */
  readonly #settled = new Map<Entity, Fighter | null>();
  readonly #gone = new Set<Entity>();
  readonly #destroyed = new Set<Entity>();
  /** Damage that has not killed, and is not yet counted on. */
  readonly #wounds = new Map<Entity, number>();
  readonly #life = new Map<Seat, number>();

  constructor(scene: Scene, canWait = false) {
    this.scene = scene;
    this.canWait = canWait;
  }

  get total(): number {
    const now = combatGain(this.scene, this.#passing);
    if (this.#settled.size === 0) return this.#gain + now;
    const all = combatGain(this.scene, new Map([...this.#passing, ...this.#settled]));
    return this.#gain + now + SETTLED * (all - now);
  }

  /** The gain, apart from what it does to this turn's combat. */
  get lasting(): number {
    return this.#gain;
  }

  get passing(): Changes {
    return this.#passing;
  }

  get gone(): ReadonlySet<Entity> {
    return this.#gone;
  }

  /** The permanents that regeneration would have saved. */
  get destroyed(): ReadonlySet<Entity> {
    return this.#destroyed;
  }

  /** Counts something that is good for that seat. */
  credit(seat: Seat, worth: number): void {
    this.#gain += this.scene.side(seat) * worth;
  }

  /** A permanent as it is by now, if it is still there. */
  fighter(entity: Entity): Fighter | undefined {
    const object = this.scene.object(entity);
    if (object === undefined || object.zone !== 'battlefield' || this.#gone.has(entity)) return undefined;
    return this.#passing.get(entity) ?? fighterOf(this.scene, object);
  }

  changeLife(seat: Seat, change: number): void {
    const before = this.#life.get(seat) ?? this.scene.life(seat);
    this.#life.set(seat, before + change);
    this.credit(seat, lifeWorth(before + change) - lifeWorth(before));
  }

  poison(seat: Seat, counters: number): void {
    this.credit(seat, -poisonHarm(this.scene.health(seat).resistance, counters));
  }

  /** One more card is worth less to the bot while it cannot cast all that it holds. */
  #cardFor(seat: Seat): number {
    return seat === this.scene.me ? DRAW.worth / (1 + DRAW.perTurn * backlogOf(this.scene)) : CARD;
  }

  draw(seat: Seat, cards: number): void {
    const { handSize = 0, librarySize = 0 } = this.scene.view.players[seat] ?? {};
    const room = Math.max(0, HAND_LIMIT + 2 - handSize);
    if (cards > librarySize) this.credit(seat, -GAME);
    else this.credit(seat, librarySize - cards < SHORT_LIBRARY ? -cards : this.#cardFor(seat) * Math.min(cards, room));
  }

  /** Refusing turns on a short library also ends a game in which one card could give them for ever. */
  takeTurn(seat: Seat): void {
    const { librarySize = 0 } = this.scene.view.players[seat] ?? {};
    this.credit(seat, librarySize < SHORT_LIBRARY ? -CARD : 4 * CARD);
  }

  mill(seat: Seat, cards: number): void {
    const { librarySize = 0 } = this.scene.view.players[seat] ?? {};
    this.credit(seat, (-15 * Math.min(cards, librarySize)) / (librarySize + 1));
  }

  /** It leaves the battlefield. `share` is how much of its worth is lost by that. */
  remove(object: ObjectView, share = 1): void {
    if (this.#gone.has(object.id)) return;
    this.#gone.add(object.id);
    this.credit(object.controller, -share * fighterWorth(fighterOf(this.scene, object)));
    if (this.scene.view.step === 'declare_blockers') this.#passing.set(object.id, null);
    else this.#passing.delete(object.id);
    if (object.power !== null && isBeforeAttacks(this.scene)) this.#settled.set(object.id, null);
  }

  destroy(object: ObjectView): void {
    this.#destroyed.add(object.id);
    this.remove(object);
  }

  /** Until the turn ends. */
  changeForNow(after: Fighter): void {
    if (!isDead(after)) this.#passing.set(after.object.id, after);
    else if (after.toughness > 0) this.destroy(after.object);
    else this.remove(after.object);
  }

  /** For good, or for the `share` of the game that it lasts. */
  changeForGood(before: Fighter, after: Fighter, share = 1): void {
    if (isDead(after)) {
      this.remove(after.object);
      return;
    }
    this.credit(before.controller, -share * fighterWorth(before));
    this.credit(after.controller, share * fighterWorth(after));
    if (!isBeforeAttacks(this.scene) || share < 1) this.#passing.set(after.object.id, after);
    else this.#settled.set(after.object.id, after);
  }

  damage(entity: Entity, amount: number, isDeadly = false): void {
    if (amount <= 0) return;
    if (isSeat(entity)) this.changeLife(entity, -amount);
    const fighter = this.fighter(entity);
    if (fighter === undefined) return;
    const { object, isCreature, damage, toughness } = fighter;
    const loyalty = countOf(object.counters, 'loyalty');
    if (isCreature && !has(fighter, 'indestructible')) {
      const dealt = amount + (this.#wounds.get(entity) ?? 0);
      const after = { ...fighter, damage: isDeadly ? toughness : damage + dealt };
      // Damage that does not kill is counted on only in a fight that is certain.
      if (isDead(after) || this.scene.view.step === 'declare_blockers') this.changeForNow(after);
      else {
        this.#wounds.set(entity, dealt);
        this.credit(fighter.controller, -0.01);
      }
    } else if (loyalty > amount) this.credit(object.controller, -LOYALTY * amount);
    else if (loyalty > 0) this.remove(object);
  }
}
