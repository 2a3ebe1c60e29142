// What this turn's combat will bring. Changes that end with the turn are worth what they do to it.
import { isSeat, type ObjectId } from '../../engine/index.ts';
import type { Step } from '../../language/vocabulary.ts';
import { harmOf } from './defence.ts';
import { type Combatant, type Fight, totalCasualties } from './fight.ts';
import { canAttackNow, type Fighter, fighterOf, isDead, obeys } from './fighter.ts';
import { bestAttack } from './offence.ts';
import { sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';
import { fighterWorth, LOYALTY } from './worth.ts';

/** Permanents as the bot imagines them after an effect. Null for one that is gone. */
export type Changes = ReadonlyMap<ObjectId, Fighter | null>;

const NO_CHANGES: Changes = new Map();
const BEFORE_ATTACKS: readonly Step[] = ['untap', 'upkeep', 'draw', 'main1', 'begin_combat'];
/** On a larger board, imagining every attack for every target takes too long. */
const MOST_IMAGINED = 40;

const actualCreatures = new WeakMap<Scene, readonly Combatant[]>();
const actualForecasts = new WeakMap<Scene, number>();

export function creaturesIn(scene: Scene): readonly Combatant[] {
  const creatures =
    actualCreatures.get(scene) ??
    scene.permanents
      .filter(({ power }) => power !== null)
      .map((object) => fighterOf(scene, object))
      .map((fighter) => ({ ...fighter, worth: fighterWorth(fighter) }));
  actualCreatures.set(scene, creatures);
  return creatures;
}

function imagined(scene: Scene, changes: Changes): Combatant[] {
  const creatures = creaturesIn(scene).filter(({ object }) => !changes.has(object.id));
  for (const fighter of changes.values()) {
    if (fighter?.isCreature && !isDead(fighter))
      creatures.push({ ...fighter, worth: fighterWorth(fighterOf(scene, fighter.object)) });
  }
  return creatures.sort((a, b) => a.object.id - b.object.id);
}

export function isBeforeAttacks({ view }: Scene): boolean {
  return BEFORE_ATTACKS.includes(view.step);
}

function plannedCombat(scene: Scene, creatures: readonly Combatant[]): number {
  const seat = scene.view.active;
  const able = creatures.filter((each) => each.controller === seat && canAttackNow(each));
  const muster = { scene, creatures, seat, able, required: able.filter((each) => obeys(each, 'must_attack')) };
  return bestAttack(muster, seat === scene.me ? scene.opponentsOf(seat) : [scene.me])?.value ?? 0;
}

function declaredCombat(scene: Scene, creatures: readonly Combatant[]): number {
  const attackers = creatures.filter(({ object }) => object.isAttacking);
  const fightOf = (attacker: Combatant): Fight => {
    const able = creatures.filter(({ object }) => object.blocking.includes(attacker.object.id));
    return { attacker, blockers: able, blocked: attacker.object.blocked };
  };
  return sumOf([...new Set(attackers.map(({ object }) => object.attacking))], (defender) => {
    if (scene.view.active !== scene.me && (scene.object(defender ?? -1)?.controller ?? defender) !== scene.me) return 0;
    const casualties = totalCasualties(attackers.filter(({ object }) => object.attacking === defender).map(fightOf));
    if (defender !== null && isSeat(defender)) return harmOf(casualties, scene.health(defender));
    return casualties.material + LOYALTY * (casualties.through + casualties.poison);
  });
}

function forecast(scene: Scene, changes: Changes): number {
  const creatures = imagined(scene, changes);
  const toAttacker = isBeforeAttacks(scene) ? plannedCombat(scene, creatures) : declaredCombat(scene, creatures);
  return scene.side(scene.view.active) * toAttacker;
}

/** Attackers that are not yet blocked may be, so they are judged as an attack that could still be planned. */
function unblockedGain(scene: Scene, changes: Changes): number {
  const asPlanned = (some: Changes): number =>
    plannedCombat(
      scene,
      imagined(scene, some).map((each) =>
        each.controller === scene.view.active ? { ...each, tapped: !each.object.isAttacking, sick: false } : each,
      ),
    );
  return scene.side(scene.view.active) * (asPlanned(changes) - asPlanned(NO_CHANGES));
}

/** How much better this turn's combat goes for the bot with these changes. */
export function combatGain(scene: Scene, changes: Changes): number {
  const { step } = scene.view;
  if (changes.size === 0) return 0;
  if (step !== 'declare_blockers' && creaturesIn(scene).length > MOST_IMAGINED) return 0;
  if (step === 'declare_attackers') return unblockedGain(scene, changes);
  if (step !== 'declare_blockers' && !isBeforeAttacks(scene)) return 0;
  const actual = actualForecasts.get(scene) ?? forecast(scene, NO_CHANGES);
  actualForecasts.set(scene, actual);
  return forecast(scene, changes) - actual;
}
