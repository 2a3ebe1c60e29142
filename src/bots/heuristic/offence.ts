// How a player should attack: for what it gains against the best blocks, less what it exposes them to.
import type { Seat } from '../../engine/index.ts';
import { bestDefence, harmOf } from './defence.ts';
import { type Casualties, type Combatant, isFatal, totalCasualties } from './fight.ts';
import { canBlock, has, mayAttack, obeys } from './fighter.ts';
import { bestFirst, bestOf } from './ranking.ts';
import type { Health, Scene } from './scene.ts';
import { GAME } from './worth.ts';

/** Damage is worth a little in itself, since a game that is not pressed is not won. */
const EAGERNESS = 0.2;
/** The attack that comes back is less certain than this one. */
const CAUTION = 0.5;
/** With more creatures than this, only all, none and the unblockable are weighed. */
const MOST_WEIGHED = 24;

export interface Muster {
  readonly scene: Scene;
  /** Everyone's. */
  readonly creatures: readonly Combatant[];
  readonly seat: Seat;
  readonly able: readonly Combatant[];
  readonly required: readonly Combatant[];
  readonly isBarred?: (attacker: Combatant, victim: Seat) => boolean;
}

export interface AttackPlan {
  readonly victim: Seat;
  readonly attackers: readonly Combatant[];
  readonly isLethal: boolean;
  /** To the attacking player. */
  readonly value: number;
}

function clash(
  scene: Scene,
  attackers: readonly Combatant[],
  blockers: readonly Combatant[],
  health: Health,
): Casualties {
  return totalCasualties(bestDefence({ attackers, blockers, health, canBlock: (b, a) => canBlock(scene, b, a) }));
}

/** The worst that one opponent could do next by attacking with everything. */
function exposure({ scene, creatures, seat }: Muster, attackers: readonly Combatant[], beaten: Seat | null): number {
  const away = new Set(attackers.filter((attacker) => !has(attacker, 'vigilance')));
  const home = creatures.filter((each) => each.controller === seat && !each.tapped && !away.has(each));
  const health = scene.health(seat);
  const harms = scene.opponentsOf(seat).map((opponent) => {
    if (opponent === beaten) return 0;
    const raiders = creatures.filter(
      (each) => each.controller === opponent && mayAttack(each) && !(each.tapped && obeys(each, 'doesnt_untap')),
    );
    const unopposed = raiders.filter((raider) => !home.some((blocker) => canBlock(scene, blocker, raider)));
    return Math.max(...[raiders, unopposed].map((some) => harmOf(clash(scene, some, home, health), health)));
  });
  return Math.max(0, ...harms);
}

function planAgainst(muster: Muster, victim: Seat): AttackPlan {
  const { scene, creatures, isBarred } = muster;
  const able = muster.able.filter((each) => !isBarred?.(each, victim));
  const required = muster.required.filter((each) => able.includes(each));
  const blockers = creatures.filter(({ controller, tapped }) => controller === victim && !tapped);
  const health = scene.health(victim);
  const planOf = (attackers: readonly Combatant[]): AttackPlan => {
    const casualties = clash(scene, attackers, blockers, health);
    const isLethal = isFatal(casualties, health);
    const risk = CAUTION * exposure(muster, attackers, isLethal ? victim : null);
    // Beating one of several opponents is not worth losing for.
    const prize = Math.min(harmOf(casualties, health), scene.seats.length > 2 ? GAME / 10 : Infinity);
    return { victim, attackers, isLethal, value: prize + EAGERNESS * (casualties.through + casualties.poison) - risk };
  };
  const optional = bestFirst(
    able.filter((each) => each.power > 0 && !required.includes(each)),
    ({ worth }) => worth,
  );
  let few = planOf(required);
  if (optional.length === 0) return few;
  let many = planOf([...required, ...optional]);
  if (many.isLethal && scene.seats.length === 2) return many;
  const better = (plan: AttackPlan, other: AttackPlan): AttackPlan => (other.value > plan.value ? other : plan);
  if (creatures.length > MOST_WEIGHED) {
    const evasive = optional.filter((each) => !blockers.some((blocker) => canBlock(scene, blocker, each)));
    return better(better(few, many), planOf([...required, ...evasive]));
  }
  for (const creature of optional) few = better(few, planOf([...few.attackers, creature]));
  for (const creature of optional.toReversed())
    many = better(many, planOf(many.attackers.filter((each) => each !== creature)));
  return better(few, many);
}

export function bestAttack(muster: Muster, victims: readonly Seat[]): AttackPlan | undefined {
  return bestOf(
    victims.map((victim) => planAgainst(muster, victim)),
    ({ value }) => value,
  );
}
