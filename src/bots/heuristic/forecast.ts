// What this turn's combat will bring. Changes that end with the turn are worth what they do to it.
import { isSeat, memoised, type ObjectId } from '../../engine/index.ts';
import type { Step } from '../../language/vocabulary.ts';
import { Combatant } from './combatant.ts';
import { harmOf } from './defence.ts';
import { type Fight, fightOf, totalCasualties } from './fight.ts';
import { canAttackNow, type Fighter, fighterOf, has, isDead, obeys } from './fighter.ts';
import { bestAttack, type Muster } from './offence.ts';
import { defenceOf, untappedOf } from './race.ts';
import { sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';
import { fighterWorth, LOYALTY, permanentWorth } from './worth.ts';

/** Permanents as the bot imagines them after an effect. Null for one that is gone. */
export type Changes = ReadonlyMap<ObjectId, Fighter | null>;

const BEFORE_ATTACKS: readonly Step[] = ['untap', 'upkeep', 'draw', 'main1', 'begin_combat'];
/** On a larger board, imagining every attack for every target takes too long. */
const MOST_IMAGINED = 40;

export const creaturesIn = memoised((scene: Scene): readonly Combatant[] =>
  scene.permanents
    .filter(({ power }) => power !== null)
    .map((object) => {
      const fighter = fighterOf(scene, object);
      return new Combatant(fighter, fighterWorth(fighter));
    }),
);

export function creaturesAfter(scene: Scene, changes: Changes): Combatant[] {
  const creatures = creaturesIn(scene).filter(({ id }) => !changes.has(id));
  for (const fighter of changes.values()) {
    if (fighter?.isCreature && !isDead(fighter))
      creatures.push(new Combatant(fighter, permanentWorth(scene, fighter.object)));
  }
  return creatures.sort((a, b) => a.id - b.id);
}

export function isBeforeAttacks({ view }: Scene): boolean {
  return BEFORE_ATTACKS.includes(view.step);
}

/** The active player's creatures, before attackers are declared. */
export function musterOf(scene: Scene, creatures: readonly Combatant[]): Muster {
  const seat = scene.view.active;
  const able = creatures.filter((each) => each.controller === seat && canAttackNow(each.fighter));
  return { scene, creatures, seat, able, required: able.filter(({ fighter }) => obeys(fighter, 'must_attack')) };
}

function plannedCombat(scene: Scene, creatures: readonly Combatant[]): number {
  const victims = scene.view.active === scene.me ? scene.opponentsOf(scene.me) : [scene.me];
  return bestAttack(musterOf(scene, creatures), victims)?.value ?? 0;
}

function declaredCombat(scene: Scene, creatures: readonly Combatant[]): number {
  const attackers = creatures.filter(({ fighter }) => fighter.object.isAttacking);
  const asBlocked = (attacker: Combatant): Fight => {
    const blockers = creatures.filter(({ fighter }) => fighter.object.blocking.includes(attacker.id));
    return fightOf(attacker, blockers, attacker.fighter.object.blocked);
  };
  return sumOf([...new Set(attackers.map(({ fighter }) => fighter.object.attacking))], (defender) => {
    const seat = scene.object(defender ?? -1)?.controller ?? defender ?? scene.me;
    if (scene.view.active !== scene.me && seat !== scene.me) return 0;
    const own = attackers.filter(({ fighter }) => fighter.object.attacking === defender);
    const fights =
      scene.view.step === 'declare_blockers'
        ? own.map(asBlocked)
        : defenceOf(scene, untappedOf(creatures, seat)).against(own, scene.health(seat));
    const casualties = totalCasualties(fights);
    if (defender !== null && isSeat(defender)) return harmOf(casualties, scene.health(defender));
    return casualties.material + LOYALTY * (casualties.through + casualties.poison);
  });
}

function forecast(scene: Scene, creatures: readonly Combatant[]): number {
  const toAttacker = isBeforeAttacks(scene) ? plannedCombat(scene, creatures) : declaredCombat(scene, creatures);
  return scene.side(scene.view.active) * toAttacker;
}

const actualForecast = memoised((scene: Scene) => forecast(scene, creaturesIn(scene)));

/** An ability that taps its creature changes the combat in the same way whatever it targets. */
const knownGains = memoised((_: Scene) => new Map<string, number>());

/** Null for changes that words cannot tell apart: a fighter does not say what it has protection from. */
function keyOf(changes: Changes): string | null {
  let key = '';
  for (const [id, fighter] of changes) {
    if (fighter !== null && has(fighter, 'protection')) return null;
    key += JSON.stringify([id, fighter && { ...fighter, object: fighter.object.name }]);
  }
  return key;
}

/** How much better this turn's combat goes for the bot with these changes. */
export function combatGain(scene: Scene, changes: Changes): number {
  const { step } = scene.view;
  if (changes.size === 0) return 0;
  if (step !== 'declare_blockers' && creaturesIn(scene).length > MOST_IMAGINED) return 0;
  if (step !== 'declare_attackers' && step !== 'declare_blockers' && !isBeforeAttacks(scene)) return 0;
  const known = knownGains(scene);
  const key = keyOf(changes);
  const gain = known.get(key ?? '') ?? forecast(scene, creaturesAfter(scene, changes)) - actualForecast(scene);
  if (key !== null) known.set(key, gain);
  return gain;
}
