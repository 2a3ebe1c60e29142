import type { ObjectId, Seat } from '../../engine/index.ts';
import { blockerRange, type Fighter, has, mayAttack, obeys } from './fighter.ts';
import { sumOf } from './ranking.ts';

/** A creature in combat, with all that a fight asks of it worked out once. */
export class Combatant {
  readonly fighter: Fighter;
  readonly id: ObjectId;
  readonly controller: Seat;
  /** What its controller would lose, which a passing boost does not raise. */
  readonly worth: number;
  /** The damage that it deals. */
  readonly strength: number;
  /** The damage that it can still take. */
  readonly stamina: number;
  readonly strikesFirst: boolean;
  readonly strikesLast: boolean;
  readonly deathtouch: boolean;
  readonly indestructible: boolean;
  readonly infect: boolean;
  readonly lifelink: boolean;
  readonly trample: boolean;
  readonly vigilance: boolean;
  readonly withers: boolean;
  readonly toxic: number;
  readonly fewestBlockers: number;
  readonly mostBlockers: number;
  /** It could attack on its controller's next turn. */
  readonly isThreat: boolean;

  constructor(fighter: Fighter, worth: number) {
    const { object, power, toughness } = fighter;
    const { min, max } = blockerRange(fighter);
    this.fighter = fighter;
    this.id = object.id;
    this.controller = fighter.controller;
    this.worth = worth;
    this.strength = Math.max(0, obeys(fighter, 'assigns_toughness') ? toughness : power);
    this.stamina = toughness - fighter.damage;
    this.strikesFirst = has(fighter, 'first strike') || has(fighter, 'double strike');
    this.strikesLast = !this.strikesFirst || has(fighter, 'double strike');
    this.deathtouch = has(fighter, 'deathtouch');
    this.indestructible = has(fighter, 'indestructible');
    this.infect = has(fighter, 'infect');
    this.lifelink = has(fighter, 'lifelink');
    this.trample = has(fighter, 'trample');
    this.vigilance = has(fighter, 'vigilance');
    this.withers = this.infect || has(fighter, 'wither');
    this.toxic = has(fighter, 'toxic')
      ? sumOf(object.abilities, (each) => (typeof each !== 'string' && each.kind === 'toxic' ? each.amount : 0))
      : 0;
    this.fewestBlockers = min;
    this.mostBlockers = max;
    this.isThreat = this.strength > 0 && mayAttack(fighter) && !(fighter.tapped && obeys(fighter, 'doesnt_untap'));
  }

  with(changes: Partial<Fighter>): Combatant {
    return new Combatant({ ...this.fighter, ...changes }, this.worth);
  }
}
