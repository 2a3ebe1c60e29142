// How a player should block. The bot blocks this way, and expects its opponents to.
import {
  type Casualties,
  type Combatant,
  casualtiesOf,
  type Fight,
  healthAfter,
  isFatal,
  totalCasualties,
} from './fight.ts';
import { blockerRange } from './fighter.ts';
import { bestFirst, bestOf, sumOf } from './ranking.ts';
import type { Health } from './scene.ts';
import { LIFE_PER_POISON, lifeWorth, poisonHarm } from './worth.ts';

/** A creature that only dies in the way could do that as well on a later turn. */
const CHUMP_PATIENCE = 2;
/** What a point of damage beyond lethal costs: more than the creatures that could stop it. */
const OVERKILL = 40;
/** Pairs and trios are sought among this many blockers. */
const MOST_GANG_MEMBERS = 5;

export interface Assault {
  readonly attackers: readonly Combatant[];
  readonly blockers: readonly Combatant[];
  readonly health: Health;
  readonly canBlock: (blocker: Combatant, attacker: Combatant) => boolean;
}

/** Unlike `lifeWorth` it keeps falling below zero, so that each block towards survival counts. */
function safety(life: number): number {
  return life > 0 ? lifeWorth(life) : (life - 1) * OVERKILL;
}

function safetyGained(before: Health, after: Health): number {
  const fromPoison = safety(LIFE_PER_POISON * after.resistance) - safety(LIFE_PER_POISON * before.resistance);
  return safety(after.life) - safety(before.life) + fromPoison;
}

/** What a combat costs the defender. */
export function harmOf({ through, poison, material }: Casualties, { life, resistance }: Health): number {
  return material + lifeWorth(life) - lifeWorth(life - through) + poisonHarm(resistance, poison);
}

function fightOf(attacker: Combatant, blockers: readonly Combatant[]): Fight {
  return { attacker, blockers, blocked: blockers.length > 0 };
}

function gangsFor(attacker: Combatant, able: readonly Combatant[]): Combatant[][] {
  const { min, max } = blockerRange(attacker);
  const gangs = able.map((blocker) => [blocker]);
  const few = able.slice(0, MOST_GANG_MEMBERS);
  few.forEach((first, index) => {
    for (const second of few.slice(index + 1)) gangs.push([first, second]);
  });
  if (able.length >= Math.max(3, min)) gangs.push(able.slice(0, Math.max(3, min)));
  return gangs.filter(({ length }) => length >= min && length <= max);
}

/** Gives each attacker in turn the blockers that gain most. */
function blockInOrder(assault: Assault, attackers: readonly Combatant[], allowsGangs: boolean): Fight[] {
  let free = assault.blockers;
  let health = healthAfter(assault.health, totalCasualties(attackers.map((attacker) => fightOf(attacker, []))));
  return attackers.map((attacker) => {
    let best = { fight: fightOf(attacker, []), gain: 0, health };
    const unblocked = casualtiesOf(best.fight);
    const able = free.filter((blocker) => assault.canBlock(blocker, attacker));
    for (const gang of gangsFor(attacker, able)) {
      if (!allowsGangs && gang.length > blockerRange(attacker).min) continue;
      const fight = fightOf(attacker, gang);
      const { through, poison, material } = casualtiesOf(fight);
      const after = healthAfter(health, {
        through: through - unblocked.through,
        poison: poison - unblocked.poison,
        material,
      });
      // Between equal blocks, it spares the better creatures for other attackers.
      const reluctance = 0.01 * sumOf(gang, ({ worth }) => worth) + (material > 1 ? CHUMP_PATIENCE : 0);
      const gain = safetyGained(health, after) - material - reluctance;
      if (gain > best.gain) best = { fight, gain, health: after };
    }
    health = best.health;
    free = free.filter((blocker) => !best.fight.blockers.includes(blocker));
    return best.fight;
  });
}

export function bestDefence(assault: Assault): Fight[] {
  const { attackers, blockers, health, canBlock } = assault;
  const biggestFirst = bestFirst(attackers, ({ power }) => power);
  const plain = blockInOrder(assault, biggestFirst, true);
  if (!isFatal(totalCasualties(plain), health)) return plain;
  // A blocker may have been spent where another would have done.
  const hardestFirst = bestFirst(biggestFirst, (attacker) => -blockers.filter((b) => canBlock(b, attacker)).length);
  const plans = [plain, blockInOrder(assault, biggestFirst, false), blockInOrder(assault, hardestFirst, false)];
  return bestOf(plans, (fights) => -harmOf(totalCasualties(fights), health)) ?? plain;
}
