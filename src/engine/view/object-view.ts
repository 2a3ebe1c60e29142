// One object as a viewer sees it. Like the whole view, it is built from an allowlist.

import { makeMana } from '../../language/mana.ts';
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
import { type Characteristics, CREATURE, PLANESWALKER, wordsOf } from '../state/characteristics.ts';
import { NONE } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { isOverworked, objectOf, playerOf } from '../state/state.ts';
import { commanderOf } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { exiledWith } from './exile.ts';
import type { Basis } from './sketches.ts';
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

const wordsFor = memoised((is: Characteristics) => ({
  cost: is.cost && makeMana(is.cost),
  colors: wordsOf(COLORS, is.colors),
  supertypes: wordsOf(SUPERTYPES, is.supertypes),
  types: wordsOf(CARD_TYPES, is.types),
}));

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
  const { cost, colors, supertypes, types } = wordsFor(is);
  const isAbility = piece.kind === 'ability' && entry !== null;
  return {
    id,
    kind: piece.kind,
    zone: object.zone,
    departed: object.departure !== null,
    owner: piece.owner,
    controller: basis.controller,
    card: isKnown ? (piece.card?.name ?? null) : null,
    definition: isKnown ? piece.card : null,
    serial: basis.isForReferee && piece.serial !== NONE ? piece.serial : null,
    name: isAbility ? characteristicsOf(world, objectOf(world.state, entry.scope.source)).name : is.name,
    cost,
    manaValue: manaValueOf(is, object),
    colors,
    supertypes,
    types,
    subtypes: is.subtypes,
    everyCreatureType: is.everyCreatureType,
    abilities: is.abilities.written,
    activated: isKnown ? activatable(world, object) : is.abilities.activated,
    keywords: is.abilities.keywords,
    power: isCreature ? is.power : null,
    toughness: isCreature ? is.toughness : null,
    printedPower: hasSize ? printed.power : null,
    printedToughness: hasSize ? printed.toughness : null,
    printedLoyalty: printed.types & PLANESWALKER ? printed.loyalty : null,
    isCommander: commanderOf(world.state, object) !== undefined,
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
    effects,
    stack: entry && {
      source: entry.scope.source,
      ability: entry.ability,
      modes: entry.modes,
      targets: entry.targets.map((group) => group.chosen),
      x: entry.scope.x,
    },
  };
}

/** Its view tells of no other object, and is the same for all who may see it. */
function standsAlone({ entry, combat, attachedTo, faceDown }: GameObject): boolean {
  return entry === null && combat === null && attachedTo === NONE && !faceDown;
}

/** Most objects are as they were when last seen, and then have the very same view. */
export function objectView(
  world: World,
  object: GameObject,
  viewer: Viewer,
  effects: readonly EffectView[] = NOTHING,
): ObjectView {
  const basis = basisOf(world, object, viewer);
  if (effects.length > 0 || !standsAlone(object)) return drawn(world, basis, viewer, effects);
  return world.sketches.from(basis) ?? world.sketches.keep(basis, drawn(world, basis, viewer, effects), world.state);
}
