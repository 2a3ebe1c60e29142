// What comes of one attacker and its blockers (CR 510).
import { type Fighter, has, obeys } from './fighter.ts';
import { sumOf } from './ranking.ts';

/** A creature in combat. Its worth is what its controller would lose, which a passing boost does not raise. */
export interface Combatant extends Fighter {
  readonly worth: number;
}

export interface Fight {
  readonly attacker: Combatant;
  readonly blockers: readonly Combatant[];
  /** It stays blocked when its blockers are gone (CR 509.1h). */
  readonly blocked: boolean;
}

export interface Casualties {
  /** Damage to what is attacked. */
  readonly through: number;
  /** The worth of the blockers that die, less that of the attacker if it does. */
  readonly material: number;
}

function strikes(fighter: Fighter, step: 'first' | 'regular'): boolean {
  return has(fighter, 'double strike') || has(fighter, 'first strike') === (step === 'first');
}

function strength(fighter: Fighter): number {
  return Math.max(0, obeys(fighter, 'assigns_toughness') ? fighter.toughness : fighter.power);
}

export function casualtiesOf({ attacker, blockers, blocked }: Fight): Casualties {
  if (!blocked) return { through: strength(attacker) * (has(attacker, 'double strike') ? 2 : 1), material: 0 };
  const standing = blockers
    .map((blocker) => ({ blocker, left: blocker.toughness - blocker.damage }))
    .sort((a, b) => b.blocker.worth - a.blocker.worth);
  let attackerLeft = attacker.toughness - attacker.damage;
  const survives = (fighter: Fighter, left: number): boolean => left > 0 || has(fighter, 'indestructible');
  let through = 0;
  for (const step of ['first', 'regular'] as const) {
    if (!survives(attacker, attackerLeft)) break;
    const alive = standing.filter(({ blocker, left }) => survives(blocker, left));
    for (const { blocker } of alive) {
      if (strikes(blocker, step) && strength(blocker) > 0)
        attackerLeft -= has(blocker, 'deathtouch') ? Infinity : strength(blocker);
    }
    if (!strikes(attacker, step)) continue;
    let damage = strength(attacker);
    for (const each of alive) {
      const lethal = has(attacker, 'deathtouch') ? 1 : Math.max(0, each.left);
      if (lethal > damage) continue;
      damage -= lethal;
      each.left = 0;
    }
    const survivor = alive.find(({ left }) => left > 0);
    if (survivor !== undefined) survivor.left -= damage;
    else if (has(attacker, 'trample')) through += damage;
  }
  const killed = sumOf(standing, ({ blocker, left }) => (survives(blocker, left) ? 0 : blocker.worth));
  return { through, material: killed - (survives(attacker, attackerLeft) ? 0 : attacker.worth) };
}

export function totalCasualties(fights: readonly Fight[]): Casualties {
  const all = fights.map(casualtiesOf);
  return { through: sumOf(all, ({ through }) => through), material: sumOf(all, ({ material }) => material) };
}
