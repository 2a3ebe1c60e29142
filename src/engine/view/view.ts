// A view is built from an allowlist: nothing reaches it unless a line here puts it there.

import { makeMana, manaLetters } from '../../language/mana.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import type { Decision } from '../decision/decision.ts';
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
import { type Entity, isObject, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { isOverworked, objectOf, type Player, playerOf } from '../state/state.ts';
import { commanderOf } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { effectsByMember } from './effects.ts';
import type { EffectView, Glance, ObjectView, PlayerView, View, Viewer } from './view-types.ts';
import { isVisibleTo, knowersOf, mayRead } from './visibility.ts';

type Effects = ReadonlyMap<Entity, readonly EffectView[]>;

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

function objectView(world: World, object: GameObject, viewer: Viewer, effects: Effects): ObjectView {
  const { id, piece, combat, entry, chosen } = object;
  const is = characteristicsOf(world, object);
  const printed = copiableValuesOf(world, object);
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
    controller: controllerOf(world, object),
    card: isKnown ? (piece.card?.name ?? null) : null,
    definition: isKnown ? piece.card : null,
    serial: viewer === 'referee' && piece.serial !== NONE ? piece.serial : null,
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
    newlyControlled: isPermanent(object) && isNewlyControlled(world, object),
    regenerations: regenerationsOf(world, object),
    faceDown: object.faceDown,
    transformed: object.transformed,
    damage: object.damage,
    paid: object.paid,
    designations: object.designations,
    counters: object.counters,
    attachedTo: exists(world, object.attachedTo) ? object.attachedTo : null,
    isAttacking: combat?.role === 'attacker',
    attacking: combat !== null && exists(world, combat.attacking) ? combat.attacking : null,
    blocked: combat?.role === 'attacker' && combat.blocked,
    blocking: combat?.blocking.filter((attacker) => exists(world, attacker)) ?? NOTHING,
    chosen: chosen
      ? [chosen.color, chosen.name, chosen.subtype, chosen.cardType].filter((word) => word !== undefined)
      : NOTHING,
    effects: effects.get(id) ?? NOTHING,
    stack: entry && {
      source: entry.scope.source,
      ability: entry.ability,
      modes: entry.modes,
      targets: entry.targets.map((group) => group.chosen),
      x: entry.scope.x,
    },
  };
}

function playerView(world: World, player: Player, seat: Seat, viewer: Viewer, effects: Effects): PlayerView {
  const isKnown = (id: ObjectId): boolean => isVisibleTo(objectOf(world.state, id), viewer);
  const { life, lost, counters, mulligans, landsPlayed, hand, library } = player;
  const known: { id: ObjectId; depth: number }[] = [];
  library.forEach((id, index) => {
    if (isKnown(id)) known.unshift({ id, depth: library.length - 1 - index });
  });
  return {
    seat,
    life,
    lost,
    counters,
    pool: flatMapped(player.pool, ({ type }) => manaLetters(type)),
    effects: effects.get(seat) ?? NOTHING,
    commanders: world.state.commanders
      .filter(({ owner }) => owner === seat)
      .map(({ name, casts, damage }) => ({ name, casts, damage })),
    titles: player.titles,
    mulligans,
    landsPlayed,
    handSize: hand.length,
    librarySize: library.length,
    hand: hand.filter(isKnown),
    library: known,
    graveyard: player.graveyard.slice(),
  };
}

/** Being asked about a card lets a player see it. */
export function mentionedIn(decision: Decision): readonly Entity[] {
  switch (decision.kind) {
    case 'priority':
      return flatMapped(decision.actions, (action) =>
        'card' in action ? [action.card] : 'source' in action ? [action.source] : [],
      );
    case 'attack':
    case 'block':
      return NOTHING;
    case 'select':
      return [decision.source ?? NONE, ...decision.groups.flatMap(({ options }) => options)];
    case 'confirm':
      return [decision.source ?? NONE, ...decision.about];
    case 'option':
      return [decision.source ?? NONE, ...decision.options.map(({ source }) => source ?? NONE)];
    case 'order':
      return [decision.source ?? NONE, ...decision.items.map(({ object }) => object)];
    case 'number':
    case 'divide':
      return [decision.source ?? NONE];
  }
}

export function glanceAt(world: World): Glance {
  const { turn, active, step, stack, players } = world.state;
  const top = stack.at(-1);
  const topController = top === undefined ? null : controllerOf(world, objectOf(world.state, top));
  const floating = players.map(({ pool }) => pool.length);
  return { turn, active, step, stackSize: stack.length, topController, floating };
}

export function viewOf(world: World, viewer: Viewer): View {
  const { state } = world;
  const effects = effectsByMember(world);
  const players = state.players.map((player, seat) => playerView(world, player, seat, viewer, effects));
  const decision = viewer === 'referee' || state.decision?.seat === viewer ? state.decision : null;
  const objects: Record<ObjectId, ObjectView> = {};
  const show = (id: Entity): void => {
    if (!isObject(id) || objects[id] !== undefined) return;
    const shown = objectView(world, objectOf(state, id), viewer, effects);
    objects[id] = shown;
    // An ability reveals the card that it is of (CR 602.2a), and only public objects can be targeted.
    if (shown.stack !== null && !shown.departed)
      for (const other of [shown.stack.source, ...shown.stack.targets.flat()]) show(other);
  };
  for (const zone of [state.battlefield, state.stack, state.exile, state.command]) zone.forEach(show);
  for (const { hand, graveyard, library } of players)
    for (const id of [...hand, ...graveyard, ...library.map((card) => card.id)]) show(id);
  if (decision !== null) mentionedIn(decision).forEach(show);
  return {
    viewer,
    turn: state.turn,
    active: state.active,
    step: state.step,
    players,
    battlefield: state.battlefield.slice(),
    stack: state.stack.slice(),
    exile: state.exile.slice(),
    command: state.command.slice(),
    objects,
    waitingFor: state.decision?.seat ?? null,
    decision,
    outcome: state.outcome,
  };
}
