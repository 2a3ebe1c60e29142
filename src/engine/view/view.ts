// A view is built from an allowlist: nothing reaches it unless a line here puts it there.

import { manaLetters } from '../../language/mana.ts';
import type { Decision } from '../decision/decision.ts';
import { controllerOf, exists } from '../query/objects.ts';
import { type Entity, isObject, MAX_SEATS, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { distinct, flatMapped } from '../state/lists.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, type Player, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { objectView, sittingOf } from './object-view.ts';
import type { Glance, ObjectView, PlayerView, View, Viewer } from './view-types.ts';
import { isVisibleTo } from './visibility.ts';

/** A card that nobody knew at the last look is not read again, which saves most of a view's reads from memory. */
function knownInLibrary(world: World, seat: Seat, viewer: Viewer): PlayerView['library'] {
  const { library } = playerOf(world.state, seat);
  const unknown = world.sketches.unknownIn(seat);
  const known: { id: ObjectId; depth: number }[] = [];
  library.forEach((id, index) => {
    if (viewer !== 'referee' && Object.is(world.state.objects[id - MAX_SEATS], unknown[index])) return;
    const card = objectOf(world.state, id);
    unknown[index] = card.seenBy === 0 ? card : null;
    if (isVisibleTo(card, viewer)) known.push({ id, depth: library.length - 1 - index });
  });
  return known.reverse();
}

function playerView(world: World, player: Player, seat: Seat, viewer: Viewer): PlayerView {
  const isKnown = (id: ObjectId): boolean => isVisibleTo(objectOf(world.state, id), viewer);
  const { life, lost, counters, mulligans, landsPlayed, hand, library } = player;
  return {
    seat,
    life,
    lost,
    counters,
    pool: flatMapped(player.pool, ({ type }) => manaLetters(type)),
    effects: sittingOf(world).effects.get(seat) ?? NOTHING,
    commanders: world.state.commanders
      .filter(({ owner }) => owner === seat)
      .map(({ name, casts, damage }) => ({ name, casts, damage })),
    titles: player.titles,
    mulligans,
    landsPlayed,
    handSize: hand.length,
    librarySize: library.length,
    hand: hand.filter(isKnown),
    library: knownInLibrary(world, seat, viewer),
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

/** Every object outside the libraries, and those that have departed and that the stack still refers to. */
export function surveyOf(world: World): ObjectView[] {
  const { state } = world;
  const referred = flatMapped(state.stack, (id) => {
    const { entry } = objectOf(state, id);
    return entry === null ? NOTHING : [entry.scope.source, ...flatMapped(entry.targets, ({ chosen }) => chosen)];
  });
  const departed = distinct(referred).filter((id) => isObject(id) && !exists(world, id));
  const zones = [state.battlefield, state.stack, state.exile, state.command, departed];
  for (const { hand, graveyard } of state.players) zones.push(hand, graveyard);
  return flatMapped(zones, (zone) => zone.map((id) => objectView(world, id, 'spectator')));
}

export function viewOf(world: World, viewer: Viewer): View {
  const { state } = world;
  const players = state.players.map((player, seat) => playerView(world, player, seat, viewer));
  const decision = viewer === 'referee' || state.decision?.seat === viewer ? state.decision : null;
  const objects: Record<ObjectId, ObjectView> = {};
  const show = (id: Entity): void => {
    if (!isObject(id) || objects[id] !== undefined) return;
    const shown = objectView(world, id, viewer);
    objects[id] = shown;
    // An ability reveals the card that it is of (CR 602.2a), and only public objects can be targeted.
    if (shown.stack !== null && !shown.departed)
      for (const other of [shown.stack.source, ...shown.stack.targets.flat()]) show(other);
  };
  for (const zone of [state.battlefield, state.stack, state.exile, state.command]) zone.forEach(show);
  for (const { hand, graveyard, library } of players) {
    hand.forEach(show);
    graveyard.forEach(show);
    for (const { id } of library) show(id);
  }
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
