// One object as a viewer sees it. Like the whole view, it is built from an allowlist.

import { makeMana } from '../../language/mana.ts';
import { isSameData } from '../../language/nodes.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import { membersOf } from '../query/evaluate.ts';
import {
  activatable,
  characteristicsOf,
  controllerOf,
  copiableValuesOf,
  exists,
  isPermanent,
  isSummoningSick,
} from '../query/objects.ts';
import { manaValueOf } from '../query/traits.ts';
import { CREATURE, PLANESWALKER, wordsOf } from '../state/characteristics.ts';
import { NONE, type ObjectId } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { isOverworked, objectOf, playerOf } from '../state/state.ts';
import { commanderOf } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { effectsByMember } from './effects.ts';
import { exiledWith } from './exile.ts';
import { type Basis, isSameBasis, type Sitting } from './sketches.ts';
import type { EffectView, ObjectView, Viewer } from './view-types.ts';
import { knowersOf, mayRead } from './visibility.ts';

/** CR 302.6 */
function isNewlyControlled(world: World, object: GameObject): boolean {
  const controller = controllerOf(world, object);
  return object.heldBy !== controller || object.heldSince >= playerOf(world.state, controller).lastTurn;
}

/** CR 701.19a */
function regenerationsOf(world: World, { id }: GameObject): number {
  let shields = 0;
  for (const each of isOverworked(world.state) ? NOTHING : world.state.lasting) {
    if (each.kind !== 'replacement' || !each.replacement.regenerate) continue;
    if (membersOf(world, each.replacement.when.subject ?? 'this', each.scope).includes(id)) shields++;
  }
  return shields;
}

/** The same mask always gives the very same list. */
function wordsByMask<T>(words: readonly T[]): (mask: number) => readonly T[] {
  const known = new Map<number, readonly T[]>();
  return (mask) => {
    const list = known.get(mask) ?? wordsOf(words, mask);
    known.set(mask, list);
    return list;
  };
}

const colorsIn = wordsByMask(COLORS);
const supertypesIn = wordsByMask(SUPERTYPES);
const typesIn = wordsByMask(CARD_TYPES);
const costText = memoised(makeMana);

function basisOf(world: World, object: GameObject, viewer: Viewer): Basis {
  return {
    object,
    is: characteristicsOf(world, object),
    printed: copiableValuesOf(world, object),
    controller: controllerOf(world, object),
    newlyControlled: isPermanent(object) && isNewlyControlled(world, object),
    regenerations: regenerationsOf(world, object),
    exiledWith: exiledWith(world, object),
    isForReferee: viewer === 'referee',
  };
}

function drawn(world: World, basis: Basis, viewer: Viewer, effects: readonly EffectView[]): ObjectView {
  const { object, is, printed } = basis;
  const { id, piece, combat, entry, chosen } = object;
  const isCreature = (is.types & CREATURE) !== 0;
  const hasSize = (printed.types & CREATURE) !== 0 || printed.subtypes.includes('Vehicle');
  const isKnown = !object.faceDown || mayRead(knowersOf(world, object), viewer);
  const isAbility = piece.kind === 'ability' && entry !== null;
  // What is read of every object at every move stands first, and so together in memory.
  return {
    id,
    kind: piece.kind,
    zone: object.zone,
    departed: object.departure !== null,
    stack: entry && {
      source: entry.scope.source,
      ability: entry.ability,
      modes: entry.modes,
      targets: entry.targets.map((group) => group.chosen),
      x: entry.scope.x,
    },
    definition: isKnown ? piece.card : null,
    isCommander: commanderOf(world.state, object) !== undefined,
    name: isAbility ? characteristicsOf(world, objectOf(world.state, entry.scope.source)).name : is.name,
    abilities: is.abilities.written,
    effects,
    owner: piece.owner,
    controller: basis.controller,
    card: isKnown ? (piece.card?.name ?? null) : null,
    serial: basis.isForReferee && piece.serial !== NONE ? piece.serial : null,
    cost: is.cost && costText(is.cost),
    manaValue: manaValueOf(is, object),
    colors: colorsIn(is.colors),
    supertypes: supertypesIn(is.supertypes),
    types: typesIn(is.types),
    subtypes: is.subtypes,
    everyCreatureType: is.everyCreatureType,
    activated: isKnown ? activatable(world, object) : is.abilities.activated,
    keywords: is.abilities.keywords,
    power: isCreature ? is.power : null,
    toughness: isCreature ? is.toughness : null,
    printedPower: hasSize ? printed.power : null,
    printedToughness: hasSize ? printed.toughness : null,
    printedLoyalty: printed.types & PLANESWALKER ? printed.loyalty : null,
    tapped: object.tapped,
    sick: isPermanent(object) && isSummoningSick(world, object),
    newlyControlled: basis.newlyControlled,
    regenerations: basis.regenerations,
    faceDown: object.faceDown,
    transformed: object.transformed,
    damage: object.damage,
    paid: object.paid,
    designations: object.designations,
    counters: object.counters,
    attachedTo: exists(world, object.attachedTo) ? object.attachedTo : null,
    exiledWith: basis.exiledWith,
    isAttacking: combat?.role === 'attacker',
    attacking: combat !== null && exists(world, combat.attacking) ? combat.attacking : null,
    blocked: combat?.role === 'attacker' && combat.blocked,
    blocking: combat?.blocking.filter((attacker) => exists(world, attacker)) ?? NOTHING,
    chosen: chosen
      ? [chosen.color, chosen.name, chosen.subtype, chosen.cardType].filter((word) => word !== undefined)
      : NOTHING,
  };
}

/** Its view tells of no other object. */
function standsAlone({ entry, combat, attachedTo }: GameObject): boolean {
  return entry === null && combat === null && attachedTo === NONE;
}

export function sittingOf(world: World): Sitting {
  world.sitting ??= world.sketches.newSitting(effectsByMember(world));
  return world.sitting;
}

/** Most objects are as they were when last seen, and then have the very same view. */
export function objectView(world: World, id: ObjectId, viewer: Viewer): ObjectView {
  const sitting = sittingOf(world);
  const sketch = world.sketches.of(id);
  if (sketch?.sitting === sitting.number && sketch.isForReferee === (viewer === 'referee')) return sketch.view;
  const object = objectOf(world.state, id);
  const basis = basisOf(world, object, viewer);
  const effects = sitting.effects.get(id) ?? NOTHING;
  // Only what is face down looks different to different seats.
  if (object.faceDown) return drawn(world, basis, viewer, effects);
  const isPlain = effects.length === 0 && standsAlone(object);
  if (isPlain && sketch !== undefined && isSameBasis(sketch, basis) && sketch.view.effects === NOTHING) {
    sketch.sitting = sitting.number;
    return sketch.view;
  }
  const view = drawn(world, basis, viewer, effects);
  const isAsBefore = sketch?.object === object && isSameData(view, sketch.view);
  return world.sketches.keep(basis, isAsBefore ? sketch.view : view, sitting, world.state);
}
