// One continuous effect while the board is being projected, whether a static ability or a resolution made it.

import type { Modification, StaticAbility } from '../../language/ability.ts';
import { holds, membersOf } from '../query/evaluate.ts';
import { abilitiesOf, characteristicsOf, choicesIn, isPermanent, scopeOf } from '../query/objects.ts';
import { spend } from '../state/effort.ts';
import { type Entity, isSeat, NONE, type ObjectId } from '../state/ids.ts';
import type { ContinuousEffect, Values } from '../state/lasting.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING, type Scope, withEach } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Board } from './board.ts';
import { ABILITY, COLOR, CONTROL, COPY, layersOf, readingOf, TYPE } from './layer.ts';
import { modified, withColor } from './modify.ts';
import { readValues, variesByMember } from './values.ts';

export interface Influence {
  readonly change: Modification;
  readonly layers: number;
  readonly reads: number;
  readonly timestamp: number;
  readonly source: ObjectId;
  /** Exactly one of these two is set. */
  readonly ability: StaticAbility | null;
  readonly effect: ContinuousEffect | null;
  /** Once it has applied in one layer, it goes on applying to the same objects (CR 613.6). */
  members: readonly Entity[] | null;
}

export function staticInfluence(board: Board, ability: StaticAbility, source: ObjectId, timestamp: number): Influence {
  const { layers, reads, volatile, altersEntering } = readingOf(ability);
  board.volatile ||= volatile;
  board.altersEntering ||= altersEntering;
  return { change: ability.change, layers, reads, timestamp, source, ability, effect: null, members: null };
}

export function resolvedInfluence(effect: ContinuousEffect): Influence {
  const { change, timestamp, scope, members } = effect;
  return {
    change,
    layers: layersOf(change),
    reads: 0,
    timestamp,
    source: scope.source,
    ability: null,
    effect,
    members,
  };
}

export function scopeOfInfluence(world: World, { effect, source }: Influence): Scope {
  return effect === null ? scopeOf(world, objectOf(world.state, source)) : effect.scope;
}

/** Whether the source still has the ability, and its condition holds. */
export function isInForce(world: World, ability: StaticAbility, scope: Scope): boolean {
  return (
    abilitiesOf(world, objectOf(world.state, scope.source)).statics.includes(ability) &&
    holds(world, ability.while, scope)
  );
}

/** What it would apply to now. */
export function reachOf(world: World, { members, ability }: Influence, scope: Scope): readonly Entity[] | null {
  if (members !== null || ability === null) return members;
  return isInForce(world, ability, scope) ? membersOf(world, ability.subject, scope) : null;
}

export function valuesFor(
  world: World,
  { effect, change }: Influence,
  members: readonly Entity[],
  scope: Scope,
): readonly Values[] {
  if (effect !== null) return [effect.values];
  if (!variesByMember(change)) return [readValues(world, change, scope)];
  return members.map((member) => readValues(world, change, withEach(scope, member)));
}

function applyTo(
  world: World,
  board: Board,
  object: GameObject,
  layer: number,
  change: Modification,
  values: Values,
  scope: Scope,
): void {
  if (layer === CONTROL) {
    if (values.controller !== NONE && !playerOf(world.state, values.controller).lost)
      board.controllers.set(object.id, values.controller);
  } else if (layer === COPY) {
    // Being face down is applied after copying, and hides it (CR 613.2b).
    if (values.copy === null || object.faceDown) return;
    board.characteristics.set(object.id, values.copy);
    board.copiable.set(object.id, values.copy);
  } else {
    const chosenSubtype = layer === TYPE ? choicesIn(world, scope).subtype : undefined;
    board.characteristics.set(
      object.id,
      modified(
        characteristicsOf(world, object),
        layer,
        layer & (COLOR | ABILITY) ? withColor(change, () => choicesIn(world, scope).color) : change,
        values,
        chosenSubtype,
      ),
    );
  }
}

/** Applies one layer's part, and returns what it applied to; null if the effect does not exist. */
export function applyInfluence(
  world: World,
  board: Board,
  influence: Influence,
  layer: number,
): readonly Entity[] | null {
  const scope = scopeOfInfluence(world, influence);
  const members = reachOf(world, influence, scope);
  const allValues = members === null ? NOTHING : valuesFor(world, influence, members, scope);
  spend(2 * (members?.length ?? 0));
  members?.forEach((member, index) => {
    const values = allValues[index] ?? allValues[0];
    if (isSeat(member) || values === undefined) return;
    const object = objectOf(world.state, member);
    if (isPermanent(object)) applyTo(world, board, object, layer, influence.change, values, scope);
  });
  return members;
}
