// What one player's creatures could do to another on a coming turn.
import type { Seat } from '../../engine/index.ts';
import type { Combatant } from './combatant.ts';
import { Defence, harmOf } from './defence.ts';
import { totalCasualties } from './fight.ts';
import { canBlock } from './fighter.ts';
import type { Health, Scene } from './scene.ts';

export function defenceOf(scene: Scene, blockers: readonly Combatant[]): Defence {
  return new Defence(blockers, (blocker, attacker) => canBlock(scene, blocker.fighter, attacker.fighter));
}

export function threatsOf(creatures: readonly Combatant[], seat: Seat): Combatant[] {
  return creatures.filter(({ controller, isThreat }) => controller === seat && isThreat);
}

export function untappedOf(creatures: readonly Combatant[], seat: Seat): Combatant[] {
  return creatures.filter(({ controller, fighter }) => controller === seat && !fighter.tapped);
}

/** The most harm from an attack by all the raiders, or by those that no block would punish. The `absent` take no part. */
export function raidOn(
  defence: Defence,
  health: Health,
  all: readonly Combatant[],
  absent?: ReadonlySet<Combatant>,
): number {
  const raiders = absent === undefined ? all : all.filter((each) => !absent.has(each));
  if (raiders.length === 0) return 0;
  const fights = defence.against(raiders, health, absent);
  const allIn = harmOf(totalCasualties(fights), health);
  if (fights.every(({ material }) => material >= 0)) return allIn;
  const safe = raiders.filter((raider) => !defence.punishes(raider, absent));
  const careful = safe.length === 0 ? 0 : harmOf(totalCasualties(defence.against(safe, health, absent)), health);
  return Math.max(0, allIn, careful);
}
