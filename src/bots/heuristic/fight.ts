// What comes of one attacker and its blockers (CR 510).
import type { Combatant } from './combatant.ts';
import type { Health } from './scene.ts';

export interface Casualties {
  /** The life that the defender loses, after its own lifelink. */
  readonly through: number;
  readonly poison: number;
  /** The life that the attacking player gains. */
  readonly drained: number;
  /** The worth of the blockers that die, less that of the attackers that do. */
  readonly material: number;
}

export interface Fight extends Casualties {
  readonly attacker: Combatant;
  readonly blockers: readonly Combatant[];
  readonly fallen: readonly Combatant[];
}

const NOBODY: readonly Combatant[] = [];

/** One creature in a fight. */
interface Standing {
  readonly who: Combatant;
  /** The damage that it can still take. */
  left: number;
  /** The -1/-1 counters that it has been dealt. */
  withered: number;
}

function standingOf(who: Combatant): Standing {
  return { who, left: who.stamina, withered: 0 };
}

function survives({ who, left, withered }: Standing): boolean {
  return left > 0 || (who.indestructible && withered < who.fighter.toughness);
}

function wound(victim: Standing, source: Combatant, amount: number): void {
  if (amount <= 0 || victim.who.fighter.isProofAgainst(source.fighter.object)) return;
  victim.left = source.deathtouch ? 0 : victim.left - amount;
  if (source.withers) victim.withered += amount;
}

function lossOf(standing: Standing): number {
  const { who, withered } = standing;
  return survives(standing) ? (who.worth * withered) / (who.fighter.toughness + 1) : who.worth;
}

/** Kills those that it can, in order, and returns the damage that is left once all have had their share. */
function strike(attacker: Combatant, blockers: readonly Standing[]): number {
  let damage = attacker.strength;
  let survivor: Standing | undefined;
  for (const each of blockers) {
    if (!survives(each)) continue;
    const lethal = attacker.deathtouch ? 1 : Math.max(0, each.left);
    if (lethal > damage) survivor ??= each;
    else {
      damage -= lethal;
      wound(each, attacker, lethal);
    }
  }
  if (survivor === undefined) return damage;
  wound(survivor, attacker, damage);
  return 0;
}

/** An attacker stays `blocked` when its blockers are gone (CR 509.1h). */
export function fightOf(attacker: Combatant, blockers = NOBODY, blocked = blockers.length > 0): Fight {
  const assailant = standingOf(attacker);
  const guards = blockers.map(standingOf);
  if (guards.length > 1) guards.sort((a, b) => b.who.worth - a.who.worth);
  let through = 0;
  let poison = 0;
  let drained = 0;
  for (let step = 0; step < 2 && survives(assailant); step++) {
    for (const guard of guards) {
      const { who } = guard;
      if (!(step === 0 ? who.strikesFirst : who.strikesLast) || !survives(guard)) continue;
      wound(assailant, who, who.strength);
      if (who.lifelink) through -= who.strength;
    }
    if (!(step === 0 ? attacker.strikesFirst : attacker.strikesLast)) continue;
    const excess = strike(attacker, guards);
    const hit = !blocked || attacker.trample ? excess : 0;
    // CR 702.90b and 702.164c
    if (attacker.infect) poison += hit;
    else through += hit;
    if (hit > 0) poison += attacker.toxic;
    if (attacker.lifelink && (hit > 0 || guards.length > 0)) drained += attacker.strength;
  }
  let material = -lossOf(assailant);
  const fallen = survives(assailant) ? [] : [attacker];
  for (const guard of guards) {
    material += lossOf(guard);
    if (!survives(guard)) fallen.push(guard.who);
  }
  return { attacker, blockers, fallen, through, poison, drained, material };
}

export function healthAfter({ life, resistance }: Health, { through, poison }: Casualties): Health {
  return { life: life - through, resistance: resistance - poison };
}

export function isFatal(casualties: Casualties, { life, resistance }: Health): boolean {
  return casualties.through >= life || casualties.poison >= resistance;
}

export function totalCasualties(fights: readonly Fight[]): Casualties {
  const total = { through: 0, poison: 0, drained: 0, material: 0 };
  for (const { through, poison, drained, material } of fights) {
    total.through += through;
    total.poison += poison;
    total.drained += drained;
    total.material += material;
  }
  return total;
}

export function fallenIn(fights: readonly Fight[]): Combatant[] {
  const all: Combatant[] = [];
  for (const { fallen } of fights) for (const each of fallen) all.push(each);
  return all;
}
