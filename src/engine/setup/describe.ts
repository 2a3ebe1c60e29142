// Writes a game down as a position. Like a view, it holds only what the viewer may know.
import { HISTORIES } from '../../language/axes.ts';
import { CARD_FORMAT_VERSION, type CardDefinition, type Face } from '../../language/card.ts';
import { makeMana, manaLetters } from '../../language/mana.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import { abilitiesOf, characteristicsOf, controllerOf, exists, isPermanent } from '../query/objects.ts';
import { instructionsOfSpell } from '../stack/modes.ts';
import { type Characteristics, CREATURE, PLANESWALKER, wordsOf } from '../state/characteristics.ts';
import { playableFaces, reverseOf } from '../state/faces.ts';
import { type Entity, isObject, isSeat, MAX_SEATS, NONE, type ObjectId } from '../state/ids.ts';
import type { Lasting } from '../state/lasting.ts';
import { type GameObject, type StackEntry, USED_LOYALTY } from '../state/object.ts';
import type { Scope } from '../state/scope.ts';
import type { Happening } from '../state/state.ts';
import { objectOf, type Player, playerOf } from '../state/state.ts';
import { commanderOf } from '../variants/commander.ts';
import { isCrown } from '../variants/titles.ts';
import { withValues } from '../view/effects.ts';
import type { Viewer } from '../view/view-types.ts';
import { isVisibleTo, knowersOf, mayRead } from '../view/visibility.ts';
import type { World } from '../world.ts';
import type {
  Context,
  PlacedEffect,
  PlacedEntry,
  PlacedEvent,
  PlacedObject,
  PlacedPlayer,
  Reference,
  Situation,
} from './position.ts';

/** Gives each object its index, adding departed ones to the list as they are first referred to. */
interface Roll {
  readonly ids: ObjectId[];
  readonly refer: (entity: Entity) => Reference;
  /** A card that the viewer cannot see, whose index would tell where in a library or hand it is. */
  readonly isHidden: (entity: Entity) => boolean;
}

function rollOf(present: readonly ObjectId[], isHidden: Roll['isHidden']): Roll {
  const ids = [...present];
  const indexes = new Map(ids.map((id, index) => [id, index]));
  const refer = (entity: Entity): Reference => {
    if (isSeat(entity)) return { seat: entity };
    const index = indexes.get(entity) ?? ids.push(entity) - 1;
    indexes.set(entity, index);
    return { index };
  };
  return { ids, refer, isHidden };
}

function optional({ refer }: Roll, entity: Entity): Reference | undefined {
  return entity === NONE ? undefined : refer(entity);
}

export function faceOf(is: Characteristics): Face {
  return {
    name: is.name,
    cost: is.cost ? makeMana(is.cost) : undefined,
    supertypes: wordsOf(SUPERTYPES, is.supertypes),
    types: wordsOf(CARD_TYPES, is.types),
    subtypes: is.subtypes,
    colors: wordsOf(COLORS, is.colors),
    ...((is.types & CREATURE || is.subtypes.includes('Vehicle')) && { power: is.power, toughness: is.toughness }),
    ...(is.types & PLANESWALKER && { loyalty: is.loyalty }),
    abilities: is.abilities.written,
  };
}

/** A game that was restored holds equal values, and not the same ones. */
function isSameFace(a: Characteristics | null, b: Characteristics): boolean {
  return a === b || (a !== null && JSON.stringify(faceOf(a)) === JSON.stringify(faceOf(b)));
}

function contextOf(
  roll: Roll,
  { source, controller, x, each, occasion, bindings, tracked }: Scope,
): Context & { source: Reference } {
  const { refer, isHidden } = roll;
  return {
    source: refer(source),
    controller,
    x: x || undefined,
    each: optional(roll, each),
    event: occasion
      ? {
          subjects: occasion.subjects.map(refer),
          player: occasion.player === NONE ? undefined : occasion.player,
          source: optional(roll, occasion.source),
          amount: occasion.amount,
        }
      : undefined,
    names: bindings.map(({ name, entities, amount }) => ({
      name,
      members: entities.filter((entity) => !isHidden(entity)).map(refer),
      amount,
    })),
    follows: tracked.map(refer),
  };
}

function entryOf(roll: Roll, object: GameObject, { ability, modes, targets, scope }: StackEntry): PlacedEntry {
  const printed = (ability ?? instructionsOfSpell(object.base.abilities, object.paid)).modes;
  return {
    modes: printed && modes.map((mode) => printed.indexOf(mode)),
    targets: targets.map(({ chosen }) => chosen.map(roll.refer)),
    shares: targets.some(({ shares }) => shares.length > 0) ? targets.map(({ shares }) => shares) : undefined,
    context: contextOf(roll, scope),
  };
}

/** One with two faces is written as a card. It is modal only if `backOf` would otherwise get its mana value wrong. */
function tokenOf(printed: Characteristics): Face | CardDefinition {
  const { reverse } = printed;
  if (reverse === undefined) return faceOf(printed);
  const layout = reverse.manaValue === printed.manaValue ? undefined : 'modal';
  return { version: CARD_FORMAT_VERSION, ...faceOf(printed), back: faceOf(reverse), layout };
}

function whatIs({ piece, entry }: GameObject, isKnown: boolean): PlacedObject['what'] {
  if (piece.kind === 'ability' && entry?.ability) return { ability: entry.ability };
  if (piece.kind === 'emblem') return { emblem: piece.printed.abilities.written };
  if (piece.kind === 'token') return { token: tokenOf(piece.printed) };
  if (piece.kind === 'copy') return { copy: faceOf(piece.printed) };
  return isKnown && piece.card !== null ? { card: piece.card } : { unknown: true };
}

function combatOf(world: World, roll: Roll, { combat }: GameObject): Partial<PlacedObject> {
  if (combat === null || combat.role === 'removed') return {};
  const { attacking, defendingPlayer, blocked, struckFirst } = combat;
  if (combat.role === 'blocker')
    return { blocking: combat.blocking.filter((id) => exists(world, id)).map(roll.refer), struckFirst };
  return {
    ...(exists(world, attacking) ? { attacking: roll.refer(attacking) } : { defendingPlayer }),
    blocked,
    struckFirst,
  };
}

/** A view names the source of an ability or an effect, even one that was used from a hand (CR 602.2a). */
function isShownAsSource({ state }: World, { id, faceDown, departure }: GameObject): boolean {
  if (faceDown) return false;
  if (state.stack.some((other) => objectOf(state, other).entry?.scope.source === id)) return true;
  return departure !== null && state.lasting.some(({ kind, scope }) => kind === 'continuous' && scope.source === id);
}

function describeObject(world: World, roll: Roll, object: GameObject, viewer: Viewer): PlacedObject {
  const { piece, zone, departure, chosen, entry, history } = object;
  const isKnown = mayRead(knowersOf(world, object), viewer) || isShownAsSource(world, object);
  const where: PlacedObject = {
    what: whatIs(object, isKnown),
    zone: zone === 'nowhere' ? 'exile' : zone,
    owner: piece.owner,
    departed: departure !== null,
  };
  if (!isKnown && !object.faceDown) return where;
  const commander = departure === null ? commanderOf(world.state, object) : undefined;
  const face = departure?.characteristics ?? object.base;
  const half =
    zone === 'stack' && piece.card
      ? (playableFaces(piece.card)?.findIndex((each) => isSameFace(each, face)) ?? -1)
      : -1;
  const { activated, triggered } = abilitiesOf(world, object);
  const isNew = isPermanent(object) && object.heldSince >= playerOf(world.state, object.heldBy).turnBefore;
  const successor =
    departure === null || departure.successor === NONE ? null : objectOf(world.state, departure.successor);
  return {
    ...where,
    controller: departure?.controller ?? object.controller,
    timestamp: object.timestamp,
    as:
      face === piece.printed || half >= 0 || (object.transformed && isSameFace(reverseOf(piece), face))
        ? undefined
        : faceOf(face),
    became: successor !== null && mayRead(knowersOf(world, successor), viewer) ? roll.refer(successor.id) : undefined,
    knownTo:
      zone === 'hand' || zone === 'library' || object.faceDown
        ? [...Array(MAX_SEATS).keys()].filter((seat) => object.seenBy & (1 << seat))
        : undefined,
    commander: commander && {
      casts: commander.casts,
      damage: commander.damage,
      left: zone === 'graveyard' || zone === 'exile',
    },
    tapped: object.tapped,
    sick:
      zone === 'exile'
        ? object.heldSince === world.state.turn
        : zone === 'battlefield' && object.heldSince >= playerOf(world.state, controllerOf(world, object)).lastTurn,
    faceDown: object.faceDown,
    transformed: object.transformed,
    damage: object.damage,
    counters: object.counters,
    counterTimes: object.counterTimes,
    attachedTo: optional(roll, object.attachedTo),
    chosen: chosen
      ? {
          ...chosen,
          object: chosen.object && roll.refer(chosen.object.id),
          copy: chosen.object && faceOf(chosen.object.copiable),
        }
      : undefined,
    x: object.x,
    paid: object.paid,
    manaSpent: object.manaSpent,
    colorsSpent: object.colorsSpent,
    exiledBy: optional(roll, object.exiledBy),
    second: half > 0 && !object.transformed,
    history: [...wordsOf(HISTORIES, history), ...(isNew ? (['newly_controlled'] as const) : [])],
    designations: object.designations,
    usedLoyalty: (history & USED_LOYALTY) !== 0,
    used: [...activated, ...triggered].flatMap((ability, index) => (object.uses.includes(ability) ? [index] : [])),
    entry: entry ? entryOf(roll, object, entry) : undefined,
    ...combatOf(world, roll, object),
  };
}

function describeEffect(world: World, roll: Roll, lasting: Lasting): PlacedEffect {
  const { timestamp, expiry, scope } = lasting;
  const timed = { timestamp, until: expiry.at, untilOf: optional(roll, expiry.of), context: contextOf(roll, scope) };
  switch (lasting.kind) {
    case 'continuous': {
      const { change, values, rules, members, reach } = lasting;
      return {
        ...timed,
        change: withValues(change.rules ? { ...change, rules } : change, values),
        on: members.filter((member) => exists(world, member)).map(roll.refer),
        reach: reach ?? undefined,
        gives: values.controller === NONE ? undefined : values.controller,
        copy: values.copy ? faceOf(values.copy) : undefined,
      };
    }
    case 'replacement':
      return { ...timed, replacement: lasting.replacement, once: lasting.once, shield: lasting.shield ?? undefined };
    case 'delayed':
      return { ...timed, delayed: lasting.ability, repeats: lasting.repeats };
    case 'absence':
      return { ...timed, exiled: roll.refer(lasting.object), returnsTo: lasting.returnsTo };
  }
}

/** The tallies of a commander that is hidden or gone are public, and its place is not. So it is listed as departed. */
function absentCommanders(
  { state }: World,
  ids: readonly ObjectId[],
  described: readonly PlacedObject[],
): PlacedObject[] {
  const shown = ids.filter((_, index) => described[index]?.commander).map((id) => objectOf(state, id).piece.serial);
  return state.commanders
    .filter(({ serial }) => !shown.includes(serial))
    .flatMap(({ serial, owner, casts, damage }): PlacedObject[] => {
      const card = state.objects.find(({ piece }) => piece.serial === serial)?.piece.card;
      return card ? [{ what: { card }, zone: 'battlefield', owner, departed: true, commander: { casts, damage } }] : [];
    });
}

function describePlayer(roll: Roll, player: Player): PlacedPlayer {
  const { life, startingLife, counters, titles, lost, mulligans, landsPlayed } = player;
  const { lifeGained, lifeLost, cardsDrawn, spellsCast, spellsCastLastTurn, lifeLostLastTurn } = player;
  const pool = player.pool.flatMap(({ type, terms, source }) =>
    manaLetters(type).map((letter) =>
      terms === null ? { type: letter } : { type: letter, terms, source: optional(roll, source) },
    ),
  );
  const tallies = { landsPlayed, lifeGained, lifeLost, cardsDrawn, spellsCast, spellsCastLastTurn, lifeLostLastTurn };
  return { life, startingLife, counters, titles, lost, mulligans, pool, ...tallies };
}

function formerSelf(world: World, seen: GameObject | null): PlacedEvent['was'] {
  if (!seen?.departure) return undefined;
  const [then, now] = [seen, objectOf(world.state, seen.id)].map((object) => ({
    controller: controllerOf(world, object),
    face: faceOf(characteristicsOf(world, object)),
  }));
  return JSON.stringify(then) === JSON.stringify(now) ? undefined : then;
}

function describeEvent(world: World, roll: Roll, event: Happening, viewer: Viewer): PlacedEvent {
  const { kind, subject, player, source, amount, from, to, detail, manner, token, seen } = event;
  const isSecret = (entity: Entity): boolean =>
    isObject(entity) && exists(world, entity) && !isVisibleTo(objectOf(world.state, entity), viewer);
  const shown = (entity: Entity): Reference | undefined => (isSecret(entity) ? undefined : optional(roll, entity));
  const roles = {
    subject: shown(seen?.id ?? subject),
    source: shown(source),
    player: player === NONE ? undefined : player,
  };
  // What is in a hand or a library is for its owner alone to know, then as now.
  const was = seen?.zone === 'battlefield' || seen?.zone === 'stack' ? formerSelf(world, seen) : undefined;
  return { kind, ...roles, was, amount, from, to, detail, manner, token: token ? faceOf(token) : undefined };
}

export function situationOf(world: World, viewer: Viewer): Situation | null {
  const { state } = world;
  const { decision } = state;
  if (decision?.kind !== 'priority' && decision?.kind !== 'attack' && decision?.kind !== 'block') return null;
  const isKnown = (id: ObjectId): number => Number(mayRead(knowersOf(world, objectOf(state, id)), viewer));
  const owned = state.players.flatMap(({ hand, graveyard, library }) => [
    ...hand.toSorted((a, b) => isKnown(b) - isKnown(a)),
    ...graveyard,
    ...library.toReversed(),
  ]);
  const isHidden = (entity: Entity): boolean =>
    !isSeat(entity) && exists(world, entity) && !isVisibleTo(objectOf(state, entity), viewer);
  const roll = rollOf([...state.battlefield, ...state.stack, ...state.exile, ...state.command, ...owned], isHidden);
  const players = state.players.map((player) => describePlayer(roll, player));
  const effects = state.lasting
    .filter((lasting) => !isCrown(lasting))
    .map((lasting) => describeEffect(world, roll, lasting));
  const past = state.past.map((event) => describeEvent(world, roll, event, viewer));
  const objects: PlacedObject[] = [];
  for (const id of roll.ids) objects.push(describeObject(world, roll, objectOf(state, id), viewer));
  objects.push(...absentCommanders(world, roll.ids, objects));
  const { active, step, turn, priority, passes, rotation } = state;
  const declaring = decision.kind === 'priority' ? undefined : decision.seat;
  return {
    players,
    objects,
    effects,
    past,
    phasesAhead: state.phasesAhead,
    active,
    step,
    turn,
    priority,
    passes,
    declaring,
    extraTurns: state.extraTurns.toReversed(),
    rotation,
  };
}
