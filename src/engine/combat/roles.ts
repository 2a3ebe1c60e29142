// Who is in combat (CR 506).
import { controllerOf, exists, hasType, isPermanent } from '../query/objects.ts';
import { opponentsOf } from '../query/players.ts';
import { CREATURE, PLANESWALKER } from '../state/characteristics.ts';
import { type Entity, isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import type { CombatRole, GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { type GameState, objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

export type Combatant = GameObject & { readonly combat: CombatRole };

export function isIn(object: GameObject, role: CombatRole['role']): object is Combatant {
  return object.departure === null && object.combat?.role === role;
}

function those(state: GameState, ids: readonly ObjectId[], role: CombatRole['role']): Combatant[] {
  const found: Combatant[] = [];
  for (const id of ids) {
    const object = objectOf(state, id);
    if (isIn(object, role)) found.push(object);
  }
  return found;
}

export function attackersIn(state: GameState): Combatant[] {
  return those(state, state.attackers, 'attacker');
}

export function blockersIn(state: GameState): Combatant[] {
  return those(state, state.blockers, 'blocker');
}

/** The opponents, and then their planeswalkers. */
export function defendersAgainst(world: World, attacker: Seat): Entity[] {
  const opponents = opponentsOf(world.state, attacker);
  const defenders = opponents.slice();
  for (const seat of opponents) {
    for (const id of world.board().controlled[seat] ?? NOTHING)
      if (hasType(world, objectOf(world.state, id), PLANESWALKER)) defenders.push(id);
  }
  return defenders;
}

export function updateRole(world: World, { id, combat }: Combatant, changes: Partial<CombatRole>): void {
  editStatus(world, id).combat = {
    role: changes.role ?? combat.role,
    attacking: changes.attacking ?? combat.attacking,
    defendingPlayer: combat.defendingPlayer,
    blocked: changes.blocked ?? combat.blocked,
    blocking: changes.blocking ?? combat.blocking,
    struckFirst: changes.struckFirst ?? combat.struckFirst,
  };
}

function isStillAttacked(world: World, { attacking, defendingPlayer }: CombatRole): boolean {
  if (attacking === NONE || isSeat(attacking)) return true;
  const walker = objectOf(world.state, attacking);
  return isPermanent(walker) && hasType(world, walker, PLANESWALKER) && controllerOf(world, walker) === defendingPlayer;
}

/** CR 506.4. It must run before a change of control is noted in `heldBy`. */
export function removeLapsedFromCombat(world: World): void {
  const { state } = world;
  for (const creature of [...attackersIn(state), ...blockersIn(state)]) {
    if (!hasType(world, creature, CREATURE) || controllerOf(world, creature) !== creature.heldBy) {
      updateRole(world, creature, { role: 'removed', attacking: NONE, blocking: NOTHING });
    } else if (!isStillAttacked(world, creature.combat)) updateRole(world, creature, { attacking: NONE });
  }
}

/** CR 511.3 */
export function endCombat(world: World): void {
  const { state } = world;
  if (state.attackers.length === 0) return;
  for (const id of [...state.attackers, ...state.blockers]) if (exists(world, id)) editStatus(world, id).combat = null;
  state.attackers = NOTHING;
  state.blockers = NOTHING;
}
