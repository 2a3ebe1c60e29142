// CR 613.8. Dependency is found by trial: apply one effect, and see whether another would then do something else.

import { characteristicsOf } from '../query/objects.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { isObject } from '../state/ids.ts';
import type { Values } from '../state/lasting.ts';
import type { LazyMap } from '../state/lazy-map.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Board } from './board.ts';
import { applyInfluence, type Influence, reachOf, scopeOfInfluence, valuesFor } from './influence.ts';
import { BASE, BOOST, CONTROL, COPY, removesAbilitiesIn } from './layer.ts';

function partIn(layer: number, values: Values): unknown {
  if (layer === BASE) return [values.basePower, values.baseToughness];
  if (layer === BOOST) return [values.power, values.toughness];
  if (layer === CONTROL) return values.controller;
  return layer === COPY ? values.copy?.name : 0;
}

/** Whether it exists, what it applies to and what it does to them (CR 613.8a). */
function conductOf(world: World, influence: Influence, layer: number): string {
  const scope = scopeOfInfluence(world, influence);
  const members = reachOf(world, influence, scope);
  if (members === null) return '';
  return JSON.stringify([members, valuesFor(world, influence, members, scope).map((values) => partIn(layer, values))]);
}

function couldDepend(dependent: Influence, other: Influence, layer: number): boolean {
  if (dependent === other || dependent.ability === null) return false;
  if (dependent.ability.defining !== other.ability?.defining) return false;
  return (
    (dependent.reads & layer) !== 0 || (dependent.members === null && (removesAbilitiesIn(other.change) & layer) !== 0)
  );
}

function restore<K, V>(map: LazyMap<K, V>, key: K, value: V | undefined): void {
  if (value === undefined) map.delete(key);
  else map.set(key, value);
}

function withApplied<T>(world: World, board: Board, influence: Influence, layer: number, look: () => T): T {
  const reach = (reachOf(world, influence, scopeOfInfluence(world, influence)) ?? []).filter(isObject);
  const before = reach.map((id) => ({
    id,
    is: characteristicsOf(world, objectOf(world.state, id)),
    copiable: board.copiable.get(id),
    controller: board.controllers.get(id),
    wasChanged: board.characteristics.has(id),
  }));
  applyInfluence(world, board, influence, layer);
  const seen = look();
  for (const { id, is, copiable, controller, wasChanged } of before) {
    restore(board.characteristics, id, wasChanged ? is : undefined);
    restore(board.copiable, id, copiable);
    restore(board.controllers, id, controller);
  }
  return seen;
}

function dependenciesOf(
  world: World,
  board: Board,
  dependent: Influence,
  pending: readonly Influence[],
  layer: number,
): Influence[] {
  const suspects = pending.filter((other) => couldDepend(dependent, other, layer));
  spend(pending.length + EFFORT.record * suspects.length);
  if (suspects.length === 0) return suspects;
  const conduct = conductOf(world, dependent, layer);
  return suspects.filter(
    (other) => withApplied(world, board, other, layer, () => conductOf(world, dependent, layer)) !== conduct,
  );
}

/** Whether any of these effects could wait for another in this layer. */
export function mayHaveDependencies(pending: readonly Influence[], layer: number): boolean {
  if (pending.length < 2) return false;
  return pending.some(
    ({ ability, reads, change }) => (ability !== null && reads & layer) || removesAbilitiesIn(change) & layer,
  );
}

/** The oldest effect that waits for nothing, apart from effects that wait for it in turn (CR 613.8b). */
export function nextToApply(
  world: World,
  board: Board,
  pending: readonly Influence[],
  layer: number,
): Influence | undefined {
  const known = new Map<Influence, Influence[]>();
  const direct = (influence: Influence): Influence[] => {
    const found = known.get(influence) ?? dependenciesOf(world, board, influence, pending, layer);
    known.set(influence, found);
    return found;
  };
  const awaited = (influence: Influence): Set<Influence> => {
    const all = new Set(direct(influence));
    for (const each of all) for (const further of direct(each)) all.add(further);
    return all;
  };
  return pending.find((influence) => [...awaited(influence)].every((other) => awaited(other).has(influence)));
}
