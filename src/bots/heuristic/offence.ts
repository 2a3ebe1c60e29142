// How a player should attack: for what it gains against the best blocks, less what it exposes them to.
import type { ObjectId, Seat } from '../../engine/index.ts';
import type { Combatant } from './combatant.ts';
import { harmOf } from './defence.ts';
import { type Fight, fallenIn, fightOf, isFatal, totalCasualties } from './fight.ts';
import { defenceOf, raidOn, threatsOf, untappedOf } from './race.ts';
import { bestFirst, bestOf } from './ranking.ts';
import type { Health, Scene } from './scene.ts';
import { GAME, lifeWorth } from './worth.ts';

/** Damage is worth a little in itself, since a game that is not pressed is not won. */
const EAGERNESS = 0.16;
/** The attack that comes back is less certain than this one. */
const CAUTION = 0.55;
const CAUTION_WITH_WALKER = 0.9;
/** How much counts of what a trick would add. */
const TRUST = 0.8;
/** With more creatures than this, only all, none and those that no block would punish are weighed. */
const MOST_WEIGHED = 30;

/** A boost that the attacking player could give once blockers are declared. */
export interface Trick {
  readonly power: number;
  readonly toughness: number;
  readonly on: 'one' | 'all' | ObjectId;
  /** Of using it up. */
  readonly price: number;
}

export interface Muster {
  readonly scene: Scene;
  /** Everyone's. */
  readonly creatures: readonly Combatant[];
  readonly seat: Seat;
  readonly able: readonly Combatant[];
  readonly required: readonly Combatant[];
  readonly isBarred?: (attacker: Combatant, victim: Seat) => boolean;
  readonly tricks?: readonly Trick[];
  /** The life that the attacking player could take afterwards, with spells. */
  readonly burn?: number;
}

export interface AttackPlan {
  readonly victim: Seat;
  readonly attackers: readonly Combatant[];
  readonly isLethal: boolean;
  /** To the attacking player. */
  readonly value: number;
}

/** The ways in which the fights could go with the trick. */
function tricked(fights: readonly Fight[], { power, toughness, on }: Trick): Fight[][] {
  const boosted = ({ attacker, blockers }: Fight): Fight => {
    const { fighter } = attacker;
    return fightOf(attacker.with({ power: fighter.power + power, toughness: fighter.toughness + toughness }), blockers);
  };
  if (on === 'all') return [fights.map(boosted)];
  return fights
    .slice(0, MOST_WEIGHED)
    .flatMap((fight, index) => (on === 'one' || on === fight.attacker.id ? [fights.with(index, boosted(fight))] : []));
}

/** Prices attacks on one player. */
function planner(muster: Muster, victim: Seat): (attackers: readonly Combatant[]) => AttackPlan {
  const { scene, creatures, seat, tricks = [], burn = 0 } = muster;
  const theirs = defenceOf(scene, untappedOf(creatures, victim));
  const ours = defenceOf(scene, untappedOf(creatures, seat));
  const rivals = scene.opponentsOf(seat).map((rival) => ({ rival, raiders: threatsOf(creatures, rival) }));
  const [health, own] = [scene.health(victim), scene.health(seat)];
  // Blockers at home also guard planeswalkers, so life is dearer while there is one.
  const hasWalker = scene.controlledBy(seat).some(({ types }) => types.includes('planeswalker'));
  const caution = hasWalker ? CAUTION_WITH_WALKER : CAUTION;
  const burnt: Health = { life: health.life - burn, resistance: health.resistance };
  // Beating one of several opponents is not worth losing for.
  const victory = rivals.length > 1 ? GAME / 10 : GAME;
  const prizeOf = (fights: readonly Fight[]): number => {
    const casualties = totalCasualties(fights);
    if (isFatal(casualties, burnt)) return victory;
    const { through, poison, drained } = casualties;
    return (
      harmOf(casualties, health) + EAGERNESS * (through + poison) + lifeWorth(own.life + drained) - lifeWorth(own.life)
    );
  };
  return (attackers) => {
    const fights = theirs.against(attackers, health);
    const plain = prizeOf(fights);
    let prize = plain;
    for (const trick of tricks)
      for (const outcome of tricked(fights, trick)) prize = Math.max(prize, prizeOf(outcome) - trick.price);
    const isLethal = prize > victory / 2;
    const absent = new Set(fallenIn(fights));
    for (const attacker of attackers) if (!attacker.vigilance) absent.add(attacker);
    let risk = 0;
    for (const { rival, raiders } of rivals)
      if (!isLethal || rival !== victim) risk = Math.max(risk, raidOn(ours, own, raiders, absent));
    return { victim, attackers, isLethal, value: plain + TRUST * (prize - plain) - caution * Math.min(risk, GAME / 2) };
  };
}

/** Every attack that was weighed, as creatures were added to none and taken from all. */
function plansAgainst(muster: Muster, victim: Seat): AttackPlan[] {
  const { scene, creatures, isBarred } = muster;
  const able = muster.able.filter((each) => !isBarred?.(each, victim));
  const required = muster.required.filter((each) => !isBarred?.(each, victim));
  const planOf = planner(muster, victim);
  const optional = bestFirst(
    able.filter((each) => each.strength > 0 && !required.includes(each)),
    ({ worth }) => worth,
  );
  let few = planOf(required);
  if (optional.length === 0) return [few];
  let many = planOf([...required, ...optional]);
  const plans = [few, many];
  if (optional.length === 1 || (many.isLethal && scene.seats.length === 2)) return plans;
  const better = (plan: AttackPlan, attackers: readonly Combatant[]): AttackPlan => {
    const isSame = (known: AttackPlan): boolean =>
      known.attackers.length === attackers.length && attackers.every((each) => known.attackers.includes(each));
    let other = plans.find(isSame);
    if (other === undefined) {
      other = planOf(attackers);
      plans.push(other);
    }
    return other.value > plan.value ? other : plan;
  };
  if (creatures.length > MOST_WEIGHED) {
    const theirs = defenceOf(scene, untappedOf(creatures, victim));
    return [...plans, planOf([...required, ...optional.filter((each) => !theirs.punishes(each))])];
  }
  for (const creature of optional) few = better(few, [...few.attackers, creature]);
  for (const creature of optional.toReversed())
    many = better(
      many,
      many.attackers.filter((each) => each !== creature),
    );
  return plans;
}

export function attackPlans(muster: Muster, victims: readonly Seat[]): AttackPlan[] {
  return victims.flatMap((victim) => plansAgainst(muster, victim));
}

export function bestAttack(muster: Muster, victims: readonly Seat[]): AttackPlan | undefined {
  return bestOf(attackPlans(muster, victims), ({ value }) => value);
}
