// Builds a game from a position. Nothing triggers and nothing is replaced on the way.

import { InputError } from '../../input/input-error.ts';
import { HISTORIES } from '../../language/axes.ts';
import { manaBit } from '../../language/mana.ts';
import { isTiedToSource } from '../events/expiry.ts';
import { happening, snapshot } from '../events/past.ts';
import { readValues } from '../layers/values.ts';
import { abilitiesOf, controllerOf, playerBehind } from '../query/objects.ts';
import type { Occurrence } from '../query/pattern.ts';
import { opponentsOf } from '../query/players.ts';
import { instructionsOfSpell } from '../stack/modes.ts';
import { groupsChosen } from '../stack/targets.ts';
import {
  BLANK,
  copyCharacteristics,
  type Draft,
  definedFor,
  maskOf,
  PLANESWALKER,
  printedOn,
} from '../state/characteristics.ts';
import { NO_COUNTERS } from '../state/counters.ts';
import { newEvent } from '../state/event.ts';
import { backOf, playableFaces, reverseOf, valuesOfCard } from '../state/faces.ts';
import { type Entity, isObject, MAX_SEATS, NONE, type Seat } from '../state/ids.ts';
import type { Lasting } from '../state/lasting.ts';
import { takeFrom } from '../state/lists.ts';
import { addObject, newPiece, zoneList } from '../state/mutation.ts';
import { copyObject, type GameObject, LEFT_WHERE_IT_IS, type Piece, USED_LOYALTY } from '../state/object.ts';
import { binding, type Choices, NOTHING, newScope, type Scope } from '../state/scope.ts';
import type { Happening } from '../state/state.ts';
import { type GameState, objectOf, type Player, playerOf } from '../state/state.ts';
import { givePriority } from '../turn/steps.ts';
import { designate } from '../variants/commander.ts';
import { addCrown } from '../variants/titles.ts';
import type { World } from '../world.ts';
import type {
  Context,
  PlacedEffect,
  PlacedEvent,
  PlacedObject,
  PlacedPlayer,
  Position,
  Reference,
} from './position.ts';
import { checkSeat, emptyWorld, newPlayer } from './start.ts';

const UNKNOWN = { ...BLANK, name: 'Unknown card' };

function entityOf(reference: Reference | undefined): Entity {
  return reference === undefined ? NONE : 'seat' in reference ? reference.seat : reference.index + MAX_SEATS;
}

function placePlayer({ life, pool = [], ...rest }: PlacedPlayer): Player {
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  const mana = pool.map(({ type, terms = null, source }) => ({
    type: manaBit(type),
    source: entityOf(source),
    terms,
  }));
  return Object.assign(newPlayer(), life === undefined ? {} : { life }, given, { pool: mana });
}

function pieceFor(state: GameState, { what, owner }: PlacedObject): Piece {
  checkSeat(state, owner);
  if ('card' in what) return newPiece(state, 'card', owner, valuesOfCard(what.card), what.card);
  if ('token' in what) {
    const [front, reverse] = [definedFor(what.token), 'version' in what.token ? backOf(what.token) : null];
    return newPiece(state, 'token', owner, reverse ? Object.assign(copyCharacteristics(front), { reverse }) : front);
  }
  if ('copy' in what) return newPiece(state, 'copy', owner, printedOn(what.copy));
  if ('emblem' in what)
    return newPiece(state, 'emblem', owner, printedOn({ name: 'Emblem', types: [], abilities: what.emblem }));
  return 'ability' in what ? newPiece(state, 'ability', owner, BLANK) : newPiece(state, 'card', owner, UNKNOWN);
}

function choicesOf({ chosen }: PlacedObject): Choices | null {
  if (chosen === undefined) return null;
  const { object, copy, ...words } = chosen;
  return copy === undefined && object === undefined
    ? words
    : { ...words, object: { id: entityOf(object), copiable: copy ? printedOn(copy) : BLANK } };
}

function placeObject(world: World, placed: PlacedObject): Draft<GameObject> {
  const { state } = world;
  const { zone, owner, controller = owner, counters = NO_COUNTERS } = placed;
  const piece = pieceFor(state, placed);
  const object = addObject(world, piece, zone);
  const back = placed.transformed ? reverseOf(piece) : null;
  const half = zone === 'stack' && piece.card ? playableFaces(piece.card)?.[Number(placed.second ?? false)] : undefined;
  object.base = placed.as ? printedOn(placed.as) : (back ?? half ?? object.base);
  object.timestamp = placed.timestamp ?? object.timestamp;
  object.counters = counters.filter(({ count }) => count > 0);
  object.seenBy = maskOf([...Array(MAX_SEATS).keys()], placed.knownTo);
  object.designations = placed.designations ?? NOTHING;
  object.history =
    maskOf(
      HISTORIES,
      placed.history?.filter((word) => word !== 'newly_controlled'),
    ) | (placed.usedLoyalty ? USED_LOYALTY : 0);
  if (placed.commander) designate(state, object, placed.commander.casts, placed.commander.damage);
  if (placed.commander?.left) object.history |= LEFT_WHERE_IT_IS;
  object.counterTimes = placed.counterTimes ?? NO_COUNTERS;
  object.x = placed.x ?? 0;
  object.paid = placed.paid ?? NOTHING;
  object.manaSpent = placed.manaSpent ?? 0;
  object.colorsSpent = placed.colorsSpent ?? 0;
  object.exiledBy = entityOf(placed.exiledBy);
  object.chosen = choicesOf(placed);
  if (zone === 'battlefield' || zone === 'stack') {
    object.controller = checkSeat(state, controller);
    object.transformed = back !== null;
    object.faceDown = placed.faceDown ?? false;
  }
  if (zone === 'battlefield') {
    object.tapped = placed.tapped ?? false;
    object.damage = placed.damage ?? 0;
    object.attachedTo = entityOf(placed.attachedTo);
    if (
      object.base.types & PLANESWALKER &&
      !placed.departed &&
      !counters.some(({ counter }) => counter === 'loyalty')
    ) {
      object.counters = [...object.counters, { counter: 'loyalty', count: object.base.loyalty }];
    }
  }
  if (placed.departed) {
    const { base } = object;
    // The card itself is elsewhere in the position, unless this stands for a commander that is out of sight.
    if (!placed.commander) object.piece = { ...piece, serial: NONE };
    object.departure = {
      attachments: null,
      characteristics: base,
      copiable: base,
      controller: object.controller,
      successor: entityOf(placed.became),
    };
    takeFrom(zoneList(state, zone, owner), object.id);
  }
  return object;
}

function scopeFrom(context: Context, source: Entity, controller: Seat, x: number): Draft<Scope> {
  const { event, names = [], follows = [] } = context;
  const scope = newScope(
    context.source ? entityOf(context.source) : source,
    context.controller ?? controller,
    context.x ?? x,
  );
  scope.each = entityOf(context.each);
  scope.occasion = event
    ? {
        subjects: event.subjects.map(entityOf),
        player: event.player ?? NONE,
        source: entityOf(event.source),
        amount: event.amount,
      }
    : null;
  scope.bindings = names.map(({ name, members, amount }) => ({ ...binding(name, members.map(entityOf)), amount }));
  scope.tracked = follows.map(entityOf);
  return scope;
}

function placeEntry(world: World, object: Draft<GameObject>, { what, entry = {} }: PlacedObject): void {
  const ability = 'ability' in what ? what.ability : null;
  const { effects = NOTHING, modes: printed } = ability ?? instructionsOfSpell(object.base.abilities, object.paid);
  const modes = printed === undefined ? [effects] : printed.filter((_, index) => entry.modes?.includes(index));
  const scope = scopeFrom(entry.context ?? {}, object.id, object.controller, object.x);
  scope.entry = object.id;
  const picks = (entry.targets ?? []).map((group) => group.map(entityOf));
  const targets = groupsChosen(world, modes, scope, picks).map((group, index) => ({
    ...group,
    shares: entry.shares?.[index] ?? NOTHING,
  }));
  object.entry = { ability, modes, targets, scope };
}

function placeEffect(world: World, effect: PlacedEffect): Lasting {
  const source = entityOf(effect.context.source);
  const scope = scopeFrom(effect.context, source, effect.context.controller ?? playerBehind(world, source), 0);
  const waitsFor = isTiedToSource(effect.until)
    ? source
    : effect.until === 'your_next_turn' || effect.until === 'end_of_your_next_turn' || effect.until === 'next_untap'
      ? scope.controller
      : NONE;
  const timed = {
    timestamp: effect.timestamp ?? ++world.state.clock,
    scope,
    expiry: { at: effect.until, of: effect.untilOf ? entityOf(effect.untilOf) : waitsFor },
  };
  if ('replacement' in effect)
    return {
      kind: 'replacement',
      ...timed,
      replacement: effect.replacement,
      once: effect.once ?? false,
      shield: effect.shield ?? null,
    };
  if ('delayed' in effect)
    return { kind: 'delayed', ...timed, ability: effect.delayed, repeats: effect.repeats ?? false };
  if ('exiled' in effect)
    return { kind: 'absence', ...timed, object: entityOf(effect.exiled), returnsTo: effect.returnsTo };
  const { change, on, reach = null, gives, copy } = effect;
  const read = readValues(world, change, scope);
  const values = { ...read, controller: gives ?? read.controller, copy: copy ? printedOn(copy) : read.copy };
  return {
    kind: 'continuous',
    ...timed,
    change,
    values,
    rules: change.rules ?? NOTHING,
    members: on.map(entityOf),
    reach,
  };
}

/** These depend on the layers, so they come last. Whoever controls a permanent now has done so all along. */
function placeStanding(world: World, object: Draft<GameObject>, placed: PlacedObject): void {
  const { state } = world;
  const { attacking, blocking, blocked = false, struckFirst = false } = placed;
  const { activated, triggered } = abilitiesOf(world, object);
  object.heldBy = controllerOf(world, object);
  const isNew = placed.history?.includes('newly_controlled') ?? false;
  object.heldSince = placed.sick ? state.turn : isNew ? playerOf(state, object.heldBy).turnBefore : 0;
  object.uses = [...activated, ...triggered].filter((_, index) => placed.used?.includes(index));
  const defendingPlayer = attacking === undefined ? placed.defendingPlayer : playerBehind(world, entityOf(attacking));
  if (defendingPlayer !== undefined) {
    object.combat = {
      role: 'attacker',
      attacking: entityOf(attacking),
      defendingPlayer,
      blocked,
      blocking: NOTHING,
      struckFirst,
    };
    state.attackers = [...state.attackers, object.id];
  } else if (blocking !== undefined) {
    object.combat = {
      role: 'blocker',
      attacking: NONE,
      defendingPlayer: NONE,
      blocked: false,
      blocking: blocking.map(entityOf),
      struckFirst,
    };
    state.blockers = [...state.blockers, object.id];
  }
}

function placeEvent(world: World, { subject, source, token, was, ...rest }: PlacedEvent): Happening {
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  const event: Occurrence = {
    ...newEvent('move', entityOf(subject), NONE, entityOf(source)),
    ...given,
    token: token ? printedOn(token) : null,
  };
  if (!isObject(event.subject)) return happening(event);
  const seen = copyObject(snapshot(world, event.subject) ?? objectOf(world.state, event.subject));
  if (was !== undefined) {
    const characteristics = printedOn(was.face);
    seen.departure = {
      characteristics,
      copiable: characteristics,
      controller: was.controller,
      attachments: null,
      successor: NONE,
    };
  }
  return happening(event, event.to === null || event.to === 'battlefield' ? seen : null);
}

/** A position says only who the monarch is, and the abilities follow from that. */
function placeCrown(world: World): void {
  const owner = world.state.players.findIndex(({ titles }) => titles.includes('monarch'));
  if (owner < 0) return;
  const what = { token: { name: 'The monarch', types: [] } };
  addCrown(world, owner, placeObject(world, { what, zone: 'exile', owner, departed: true }).id);
}

function resume(world: World, { priority, passes = 0, declaring }: Position): void {
  const { state } = world;
  givePriority(world);
  state.priority = checkSeat(state, priority ?? state.active);
  state.passes = passes;
  if (declaring === undefined) return;
  const defenders = opponentsOf(state, state.active);
  if (state.step === 'declare_attackers' && declaring === state.active) state.frames.push({ kind: 'attack' });
  else if (state.step === 'declare_blockers' && defenders.includes(declaring)) {
    state.frames.push({ kind: 'block', defenders: defenders.slice(defenders.indexOf(declaring)) });
  } else throw new InputError(`Seat ${declaring} has nothing to declare in the ${state.step} step.`);
}

export function startFromPosition(position: Position): World {
  const world = emptyWorld(position.players.map(placePlayer), position);
  const { state } = world;
  state.turn = position.turn ?? state.players.length + 1;
  state.active = checkSeat(state, position.active);
  state.rotation = position.rotation ?? position.active;
  state.extraTurns = position.extraTurns?.toReversed() ?? NOTHING;
  state.step = position.step;
  state.phasesAhead = position.phasesAhead ?? NOTHING;
  for (const player of state.players) {
    player.lastTurn = Math.max(1, state.turn - 1);
    player.turnsBegun = Math.ceil(state.turn / state.players.length);
    player.turnBefore = Math.max(1, state.turn - state.players.length);
  }
  playerOf(state, state.active).lastTurn = state.turn;
  const objects = position.objects.map((placed) => ({ placed, object: placeObject(world, placed) }));
  for (const { library } of state.players) library.reverse();
  for (const { timestamp = 0 } of [...position.objects, ...(position.effects ?? [])])
    state.clock = Math.max(state.clock, timestamp);
  for (const { count } of position.objects.flatMap(({ counterTimes = [] }) => counterTimes))
    state.clock = Math.max(state.clock, count);
  for (const { placed, object } of objects) if (placed.zone === 'stack') placeEntry(world, object, placed);
  world.outpostsMoved();
  state.lasting = (position.effects ?? []).map((effect) => placeEffect(world, effect));
  world.restructured();
  for (const { placed, object } of objects) placeStanding(world, object, placed);
  placeCrown(world);
  world.restructured();
  state.past = (position.past ?? []).map((event) => placeEvent(world, event));
  world.restructured();
  resume(world, position);
  return world;
}
