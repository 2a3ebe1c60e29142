// What comes of one attacker and its blockers (CR 510).
import { type Fighter, has, obeys } from './fighter.ts';
import { sumOf } from './ranking.ts';
import type { Health } from './scene.ts';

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
  /** Damage to what is attacked, but for that which infect turns into poison. */
  readonly through: number;
  readonly poison: number;
  /** The worth of the blockers that die, less that of the attacker if it does. */
  readonly material: number;
}

function strikes(fighter: Fighter, step: 'first' | 'regular'): boolean {
  return has(fighter, 'double strike') || has(fighter, 'first strike') === (step === 'first');
}

function strength(fighter: Fighter): number {
  return Math.max(0, obeys(fighter, 'assigns_toughness') ? fighter.toughness : fighter.power);
}

function withers(fighter: Fighter): boolean {
  return has(fighter, 'infect') || has(fighter, 'wither');
}

/** CR 702.90b and 702.164c */
function hitsOf(attacker: Fighter, amounts: readonly number[]): Pick<Casualties, 'through' | 'poison'> {
  const damage = sumOf(amounts, (amount) => amount);
  const toxic = has(attacker, 'toxic')
    ? sumOf(attacker.object.abilities, (each) => (typeof each !== 'string' && each.kind === 'toxic' ? each.amount : 0))
    : 0;
  const poison = toxic * amounts.filter((amount) => amount > 0).length;
  return has(attacker, 'infect') ? { through: 0, poison: poison + damage } : { through: damage, poison };
}

/** One creature in a fight. */
interface Standing {
  readonly who: Combatant;
  /** The damage that it can still take. */
  left: number;
  /** The -1/-1 counters that it has been dealt. */
  withered: number;
}

function standingOf(who: Combatant): Standing {
  return { who, left: who.toughness - who.damage, withered: 0 };
}

function survives({ who, left, withered }: Standing): boolean {
  return left > 0 || (has(who, 'indestructible') && withered < who.toughness);
}

function wound(victim: Standing, source: Fighter, amount: number): void {
  if (amount <= 0 || victim.who.isProofAgainst(source.object)) return;
  victim.left -= has(source, 'deathtouch') ? Infinity : amount;
  if (withers(source)) victim.withered += amount;
}

function lossOf(standing: Standing): number {
  const { who, withered } = standing;
  return survives(standing) ? (who.worth * withered) / (who.toughness + 1) : who.worth;
}

export function casualtiesOf({ attacker, blockers, blocked }: Fight): Casualties {
  const power = strength(attacker);
  if (!blocked) return { ...hitsOf(attacker, has(attacker, 'double strike') ? [power, power] : [power]), material: 0 };
  const assailant = standingOf(attacker);
  const standing = blockers.map(standingOf).sort((a, b) => b.who.worth - a.who.worth);
  const trampling: number[] = [];
  for (const step of ['first', 'regular'] as const) {
    if (!survives(assailant)) break;
    const alive = standing.filter(survives);
    for (const { who } of alive) if (strikes(who, step)) wound(assailant, who, strength(who));
    if (!strikes(attacker, step)) continue;
    let damage = power;
    let survivor: Standing | undefined;
    for (const each of alive) {
      const lethal = has(attacker, 'deathtouch') ? 1 : Math.max(0, each.left);
      if (lethal > damage) survivor ??= each;
      else {
        damage -= lethal;
        wound(each, attacker, lethal);
      }
    }
    if (survivor !== undefined) wound(survivor, attacker, damage);
    else if (has(attacker, 'trample')) trampling.push(damage);
  }
  return { ...hitsOf(attacker, trampling), material: sumOf(standing, lossOf) - lossOf(assailant) };
}

export function healthAfter({ life, resistance }: Health, { through, poison }: Casualties): Health {
  return { life: life - through, resistance: resistance - poison };
}

export function isFatal(casualties: Casualties, { life, resistance }: Health): boolean {
  return casualties.through >= life || casualties.poison >= resistance;
}

export function totalCasualties(fights: readonly Fight[]): Casualties {
  const all = fights.map(casualtiesOf);
  return {
    through: sumOf(all, ({ through }) => through),
    poison: sumOf(all, ({ poison }) => poison),
    material: sumOf(all, ({ material }) => material),
  };
}
