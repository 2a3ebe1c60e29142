// CR 613: works out what every permanent is, from the state alone.

import { holds } from '../query/evaluate.ts';
import { abilitiesOf, characteristicsOf, isPermanent, scopeOf } from '../query/objects.ts';
import { worksIn } from '../query/rules.ts';
import { type Characteristics, copyCharacteristics } from '../state/characteristics.ts';
import { boostOf } from '../state/counters.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { type Entity, isObject, type ObjectId } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { effectsOfCounters } from './active-counters.ts';
import type { Board } from './board.ts';
import { mayHaveDependencies, nextToApply } from './dependency.ts';
import { indexBoard } from './index-board.ts';
import { applyInfluence, type Influence, resolvedInfluence, staticInfluence } from './influence.ts';
import { ABILITY, BASE, BOOST, COPY, SWITCH } from './layer.ts';
import { modified } from './modify.ts';
import { readValues } from './values.ts';

/** Characteristic-defining abilities first, then by timestamp (CR 613.3). */
function byPrecedence(a: Influence, b: Influence): number {
  return Number(b.ability?.defining ?? false) - Number(a.ability?.defining ?? false) || a.timestamp - b.timestamp;
}

/** The effects of static abilities that these objects have just been given (CR 613.7a). */
function newlyGranted(
  world: World,
  board: Board,
  known: readonly Influence[],
  members: readonly Entity[],
  grant: Influence,
  layer: number,
): Influence[] {
  const found: Influence[] = [];
  for (const id of members) {
    if (!isObject(id)) continue;
    const object = objectOf(world.state, id);
    if (!isPermanent(object)) continue;
    const { statics } = abilitiesOf(world, object);
    for (const ability of statics) {
      const isNew =
        layer === COPY
          ? !known.some((each) => each.source === id && each.ability === ability)
          : grant.change.gain?.includes(ability);
      const isListed = layer !== COPY && found.some((each) => each.source === id && each.ability === ability);
      if (isNew && !isListed && worksIn(object, ability.zone)) {
        found.push(staticInfluence(board, ability, id, Math.max(object.timestamp, grant.timestamp)));
      }
    }
  }
  return found;
}

function grantsStatics({ change }: Influence, layer: number): boolean {
  return (
    layer === COPY ||
    (layer === ABILITY && (change.gain ?? []).some((gained) => typeof gained !== 'string' && gained.kind === 'static'))
  );
}

/** A static ability that is lost before it applies stays lost, even if the same one is granted afresh (CR 613.6). */
function silence(influences: readonly Influence[], sources: readonly Entity[]): void {
  for (const influence of influences)
    if (influence.members === null && sources.includes(influence.source)) influence.members = NOTHING;
}

function applyLayer(world: World, board: Board, influences: Influence[], layer: number): void {
  let pending = influences.filter(({ layers }) => layers & layer);
  if (pending.length > 1) pending.sort(byPrecedence);
  const isTangled = mayHaveDependencies(pending, layer);
  for (;;) {
    const next = isTangled ? nextToApply(world, board, pending, layer) : pending[0];
    if (next === undefined) return;
    if (next === pending[0]) pending.shift();
    else pending.splice(pending.indexOf(next), 1);
    next.members = applyInfluence(world, board, next, layer);
    if (layer === ABILITY && next.change.lose === 'all_abilities') silence(influences, next.members ?? NOTHING);
    if (next.members === null || !grantsStatics(next, layer)) continue;
    const granted = newlyGranted(world, board, influences, next.members, next, layer);
    for (const influence of granted) influences.push(influence);
    pending = [...pending, ...granted.filter(({ layers }) => layers & layer)].sort(byPrecedence);
  }
}

/** CR 613.4c */
function applyCounters(world: World, board: Board, object: GameObject): void {
  for (const { counter, count } of object.counters) {
    const boost = boostOf(counter);
    if (boost === null) continue;
    const is = copyCharacteristics(characteristicsOf(world, object));
    is.power += boost[0] * count;
    is.toughness += boost[1] * count;
    board.characteristics.set(object.id, is);
  }
}

/** Fills an empty board, which the world already serves, so that each layer reads the ones before it. */
export function project(world: World, board: Board, outposts: readonly ObjectId[]): void {
  const { state } = world;
  const { influences } = board;
  const withCounters: GameObject[] = [];
  const gather = (id: ObjectId): void => {
    const object = objectOf(state, id);
    if (object.counters.length > 0 && object.zone === 'battlefield') withCounters.push(object);
    for (const ability of object.base.abilities.statics) {
      if (worksIn(object, ability.zone)) influences.push(staticInfluence(board, ability, id, object.timestamp));
    }
  };
  for (const id of state.battlefield) gather(id);
  for (const id of outposts) gather(id);
  for (const object of withCounters) influences.push(...effectsOfCounters(object).map(resolvedInfluence));
  for (const lasting of state.lasting)
    if (lasting.kind === 'continuous' && lasting.expiry.at !== 'next_turn') influences.push(resolvedInfluence(lasting));

  spend(2 * state.battlefield.length + EFFORT.event * influences.length + state.lasting.length);
  for (let layer = COPY; layer <= SWITCH && influences.length + withCounters.length > 0; layer <<= 1) {
    if (layer === BOOST) for (const object of withCounters) applyCounters(world, board, object);
    if (influences.some(({ layers }) => layers & layer)) applyLayer(world, board, influences, layer);
  }
  indexBoard(world, board, outposts);
}

/** Outside the battlefield, only an object's own characteristic-defining abilities change it (CR 604.3). */
export function defineElsewhere(world: World, object: GameObject): Characteristics {
  let is = object.base;
  for (const ability of is.abilities.statics) {
    if (!ability.defining) continue;
    const scope = scopeOf(world, object);
    if (holds(world, ability.while, scope))
      is = modified(is, BASE, ability.change, readValues(world, ability.change, scope));
  }
  return is;
}
