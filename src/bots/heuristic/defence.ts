// How a player should block. The bot blocks this way, and expects its opponents to.
import { type Casualties, type Combatant, casualtiesOf, type Fight, totalCasualties } from './fight.ts';
import { blockerRange } from './fighter.ts';
import { bestFirst, bestOf, sumOf } from './ranking.ts';
import { lifeWorth } from './worth.ts';

/** A creature that only dies in the way could do that as well on a later turn. */
const CHUMP_PATIENCE = 2;
/** What a point of damage beyond lethal costs: more than the creatures that could stop it. */
const OVERKILL = 40;
/** Pairs and trios are sought among this many blockers. */
const MOST_GANG_MEMBERS = 5;

export interface Assault {
  readonly attackers: readonly Combatant[];
  readonly blockers: readonly Combatant[];
  readonly life: number;
  readonly canBlock: (blocker: Combatant, attacker: Combatant) => boolean;
}

/** Unlike `lifeWorth` it keeps falling below zero, so that each block towards survival counts. */
function safety(life: number): number {
  return life > 0 ? lifeWorth(life) : (life - 1) * OVERKILL;
}

/** What a combat costs the defender. */
export function harmOf({ through, material }: Casualties, life: number): number {
  return material + lifeWorth(life) - lifeWorth(life - through);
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
  let life = assault.life - totalCasualties(attackers.map((attacker) => fightOf(attacker, []))).through;
  return attackers.map((attacker) => {
    let best = { fight: fightOf(attacker, []), gain: 0, stopped: 0 };
    const unblocked = casualtiesOf(best.fight).through;
    const able = free.filter((blocker) => assault.canBlock(blocker, attacker));
    for (const gang of gangsFor(attacker, able)) {
      if (!allowsGangs && gang.length > blockerRange(attacker).min) continue;
      const fight = fightOf(attacker, gang);
      const { through, material } = casualtiesOf(fight);
      const stopped = unblocked - through;
      // Between equal blocks, it spares the better creatures for other attackers.
      const reluctance = 0.01 * sumOf(gang, ({ worth }) => worth) + (material > 1 ? CHUMP_PATIENCE : 0);
      const gain = safety(life + stopped) - safety(life) - material - reluctance;
      if (gain > best.gain) best = { fight, gain, stopped };
    }
    life += best.stopped;
    free = free.filter((blocker) => !best.fight.blockers.includes(blocker));
    return best.fight;
  });
}

export function bestDefence(assault: Assault): Fight[] {
  const { attackers, blockers, life, canBlock } = assault;
  const biggestFirst = bestFirst(attackers, ({ power }) => power);
  const plain = blockInOrder(assault, biggestFirst, true);
  if (totalCasualties(plain).through < life) return plain;
  // A blocker may have been spent where another would have done.
  const hardestFirst = bestFirst(biggestFirst, (attacker) => -blockers.filter((b) => canBlock(b, attacker)).length);
  const plans = [plain, blockInOrder(assault, biggestFirst, false), blockInOrder(assault, hardestFirst, false)];
  return bestOf(plans, (fights) => -harmOf(totalCasualties(fights), life)) ?? plain;
}
