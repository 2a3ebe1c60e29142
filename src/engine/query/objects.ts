import type { ActivatedAbility, Modification } from '../../language/ability.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import { ABILITY, setsLandType } from '../layers/layer.ts';
import { modified } from '../layers/modify.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { type Characteristics, CREATURE, copyCharacteristics } from '../state/characteristics.ts';
import { spend } from '../state/effort.ts';
import { type Entity, isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { LastKnown } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { type Choices, NOTHING, newScope, type Scope } from '../state/scope.ts';
import { isOverworked, objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';

/** Outside the battlefield, an object is changed only by the abilities that resolved effects give it. */
function withGrants(world: World, { id }: GameObject, is: Characteristics): Characteristics {
  let changed = is;
  if (!isOverworked(world.state)) spend(world.state.lasting.length);
  for (const lasting of world.state.lasting)
    if (lasting.kind === 'continuous' && lasting.change.gain !== undefined && lasting.members.includes(id))
      changed = modified(changed, ABILITY, lasting.change, lasting.values);
  return changed;
}

function characteristicsElsewhere(world: World, object: GameObject): Characteristics {
  const is = object.base.abilities.statics.length === 0 ? object.base : world.defined(object);
  return world.state.lasting.length > 0 ? withGrants(world, object, is) : is;
}

/** What an object is now, after every continuous effect; for one that has departed, what it last was. */
export function characteristicsOf(world: World, object: GameObject): Characteristics {
  if (object.departure !== null) return object.departure.characteristics;
  if (object.zone !== 'battlefield') return characteristicsElsewhere(world, object);
  return world.board().characteristics.get(object.id) ?? object.base;
}

/** The only road to an object's abilities, printed or granted. */
export function abilitiesOf(world: World, object: GameObject): AbilitySet {
  return characteristicsOf(world, object).abilities;
}

/** What a player can do with it: its activated abilities, and while it is face down the ways to turn it up. */
export function activatable(world: World, object: GameObject): readonly ActivatedAbility[] {
  const { activated } = abilitiesOf(world, object);
  return object.faceDown && isPermanent(object) ? [...activated, ...waysToTurnUp(world, object)] : activated;
}

/** A land that is set to a basic type loses its rules text (CR 305.7). */
function silences(change: Modification): boolean {
  return change.lose === 'all_abilities' || setsLandType(change);
}

/** It must have the ability if it were face up (CR 702.37e). */
function waysToTurnUp(world: World, object: GameObject): readonly ActivatedAbility[] {
  const silenced = world
    .board()
    .influences.some(({ change, members }) => silences(change) && members?.includes(object.id));
  return silenced ? NOTHING : object.piece.printed.abilities.turningUp;
}

/** Tells an ability on the stack from the others of its source. */
export function labelOfAbility(world: World, { entry }: GameObject): string | null {
  if (!entry?.ability) return null;
  const { activated, triggered } = abilitiesOf(world, objectOf(world.state, entry.scope.source));
  return String([...activated, ...triggered].indexOf(entry.ability));
}

/** A copy of a back face does not take the mana value of the front (CR 712.8e). */
const withoutManaValue = memoised(
  (back: Characteristics): Characteristics => Object.assign(copyCharacteristics(back), { manaValue: 0 }),
);

/** CR 707.2 */
export function copiableValuesOf(world: World, object: GameObject): Characteristics {
  if (object.departure !== null) return object.departure.copiable;
  const values = (object.zone === 'battlefield' && world.board().copiable.get(object.id)) || object.base;
  return object.transformed && values.cost === null && values.manaValue > 0 ? withoutManaValue(values) : values;
}

/** A card with no controller answers with its owner (CR 108.4a). */
export function controllerOf(world: World, object: GameObject): Seat {
  if (object.departure !== null) return object.departure.controller;
  if (object.zone !== 'battlefield') return object.controller;
  return world.board().controllers.get(object.id) ?? object.controller;
}

/** The player themselves, or the object's controller. */
export function playerBehind(world: World, entity: Entity): Seat {
  return isSeat(entity) ? entity : controllerOf(world, objectOf(world.state, entity));
}

export function lastKnownOf(world: World, object: GameObject, attachments: LastKnown['attachments'] = null): LastKnown {
  return {
    characteristics: characteristicsOf(world, object),
    copiable: copiableValuesOf(world, object),
    controller: controllerOf(world, object),
    attachments,
  };
}

export function hasKeyword(world: World, object: GameObject, keyword: KeywordName): boolean {
  return abilitiesOf(world, object).keywords.includes(keyword);
}

export function hasType(world: World, object: GameObject, types: number): boolean {
  return (characteristicsOf(world, object).types & types) !== 0;
}

export function isPermanent(object: GameObject): boolean {
  return object.zone === 'battlefield' && object.departure === null;
}

/** A player still in the game, or an object still where it was. */
export function exists(world: World, entity: Entity): boolean {
  if (entity === NONE) return false;
  return isSeat(entity) ? !playerOf(world.state, entity).lost : objectOf(world.state, entity).departure === null;
}

/** CR 302.6 */
export function isSummoningSick(world: World, object: GameObject): boolean {
  if (!hasType(world, object, CREATURE)) return false;
  const controller = controllerOf(world, object);
  const isNew = object.heldBy !== controller || object.heldSince >= playerOf(world.state, controller).lastTurn;
  return isNew && !hasKeyword(world, object, 'haste');
}

/** The scope of an object's own static abilities. */
export function scopeOf(world: World, object: GameObject): Scope {
  return newScope(object.id, controllerOf(world, object), object.x);
}

export function choicesIn(world: World, scope: Scope): Choices {
  const made = scope.source === NONE ? null : objectOf(world.state, scope.source).chosen;
  // The abilities that a copy effect gives are not linked to the object's own choices (CR 607.5a, 707.7).
  const remembered = made === null || world.board().copiable.has(scope.source) ? null : made;
  return scope.chosen === null ? (remembered ?? {}) : { ...remembered, ...scope.chosen };
}

function followed(world: World, scope: Scope, object: GameObject): GameObject | null {
  const successor = object.departure?.successor ?? NONE;
  if (successor === NONE) return null;
  spend(1 + (scope.tracked.length >> 5));
  return scope.tracked.includes(object.id) ? objectOf(world.state, successor) : null;
}

/** The object to read for this id: where the ability followed it, unless that was out of play (CR 608.2h). */
export function toRead(world: World, scope: Scope, entity: Entity): Entity {
  if (scope.tracked.length === 0 || isSeat(entity)) return entity;
  let best = objectOf(world.state, entity);
  for (let next = followed(world, scope, best); next !== null; next = followed(world, scope, next)) {
    const isHidden = best.zone === 'graveyard' && (next.zone === 'hand' || next.zone === 'library');
    if (next.zone === 'battlefield' || (best.zone !== 'battlefield' && best.zone !== 'stack' && !isHidden)) best = next;
  }
  return best.id;
}

/** The player or object to act on for this id, or `NONE` if the ability has lost track of it (CR 400.7). */
export function toActOn(world: World, scope: Scope, entity: Entity): ObjectId {
  if (isSeat(entity)) return exists(world, entity) ? entity : NONE;
  let object: GameObject | null = objectOf(world.state, entity);
  while (object !== null && object.departure !== null) object = followed(world, scope, object);
  return object === null ? NONE : object.id;
}
