// What must be true whenever a game waits for an answer. `sim --check` asks after every one.

import { answerProblem } from './decision/check.ts';
import { defaultAnswer } from './decision/default.ts';
import type { Board } from './layers/board.ts';
import { exists } from './query/objects.ts';
import { canCast } from './stack/plain.ts';
import { castProblem } from './stack/spell.ts';
import type { Characteristics } from './state/characteristics.ts';
import { allowEffort, MOST_EFFORT } from './state/effort.ts';
import type { Place } from './state/event.ts';
import { NONE, type ObjectId, type Seat } from './state/ids.ts';
import { forkState, type GameState, isOverworked, objectOf, playerOf } from './state/state.ts';
import { priorityDecision } from './turn/actions.ts';
import { orphans } from './turn/leaving.ts';
import { hasStateBasedActions } from './turn/state-based.ts';
import { World } from './world.ts';

function zoneFaults(state: GameState): string[] {
  const faults: string[] = [];
  const listed = new Uint8Array(state.serials);
  const check = (ids: readonly ObjectId[], zone: Place, owner?: Seat): void => {
    for (const id of ids) {
      const { piece, departure, zone: own, entry, damage, counters } = objectOf(state, id);
      if (own !== zone || departure !== null) faults.push(`Object ${id} is listed in the ${zone} but is not there`);
      if (owner !== undefined && piece.owner !== owner) faults.push(`Object ${id} is in another player's ${zone}`);
      if (listed[piece.serial]) faults.push(`Object ${id} is in two places`);
      if ((zone === 'stack') !== (entry !== null))
        faults.push(`Object ${id} has the wrong stack entry for the ${zone}`);
      if (damage < 0 || counters.some(({ count }) => !(count > 0)))
        faults.push(`Object ${id} has negative damage or counters`);
      listed[piece.serial] = 1;
    }
  };
  for (const zone of ['battlefield', 'stack', 'exile', 'command'] as const) check(state[zone], zone);
  for (const [seat, player] of state.players.entries()) {
    for (const zone of ['library', 'hand', 'graveyard'] as const) check(player[zone], zone, seat);
    if (!Number.isInteger(player.life)) faults.push(`Seat ${seat} has a life total of ${player.life}`);
  }
  for (const { piece } of state.objects) {
    if (piece.kind === 'card' && piece.serial !== NONE && !listed[piece.serial] && !state.players[piece.owner]?.lost)
      faults.push(`${piece.printed.name} is in no zone`);
  }
  return faults;
}

function areSame(a: Characteristics, b: Characteristics | undefined): boolean {
  if (b === undefined) return false;
  const digest = (is: Characteristics): string =>
    [
      is.name,
      is.manaValue,
      is.colors,
      is.supertypes,
      is.types,
      is.subtypes,
      is.power,
      is.toughness,
      is.abilities.landColors,
    ].join('|');
  return (
    digest(a) === digest(b) &&
    (a.abilities === b.abilities || JSON.stringify(a.abilities.written) === JSON.stringify(b.abilities.written))
  );
}

function outline({ controllers, controlled, activators, listeners, stateListeners, replacers, rules }: Board): string {
  const sources = [...listeners, ...stateListeners].map(({ source, controller }) => [source, controller]);
  const books = [...rules].map(([kind, { members, classes }]) => [
    kind,
    [...members].map(([member, active]) => [member, active.length]),
    classes.length,
  ]);
  return [[...controllers], controlled.join('|'), activators.join('|'), sources, replacers.length, books].join(';');
}

function cacheFaults(world: World, fresh: World): string[] {
  const cached = world.board();
  const uncached = fresh.board();
  const agree =
    cached.characteristics.size === uncached.characteristics.size &&
    [...cached.characteristics].every(([id, is]) => areSame(is, uncached.characteristics.get(id))) &&
    outline(cached) === outline(uncached) &&
    uncached.watched.every((id) => cached.watched.includes(id));
  return agree ? [] : ['The cached board differs from one worked out afresh'];
}

function isShortCutRight(world: World, seat: Seat, id: ObjectId): boolean {
  const card = objectOf(world.state, id);
  return canCast(world, seat, card) === (castProblem(world, seat, card) === null);
}

function decisionFaults(fresh: World): string[] {
  const { decision, outcome, triggers } = fresh.state;
  if (decision === null) return outcome === null ? ['The game has neither a decision nor an outcome'] : [];
  if (!exists(fresh, decision.seat)) return ['A player who has left the game is being asked'];
  if (decision.kind !== 'priority') {
    const problem = answerProblem(decision, defaultAnswer(decision));
    return problem === null ? [] : [`The ${decision.kind} decision refuses its default answer: ${problem}`];
  }
  const faults: string[] = [];
  if (triggers.length > 0) faults.push('A player has priority while triggered abilities wait');
  if (hasStateBasedActions(fresh) || orphans(fresh).length > 0)
    faults.push('A player has priority while state-based actions wait');
  const { actions } = priorityDecision(fresh, decision.seat);
  if (JSON.stringify(actions) !== JSON.stringify(decision.actions))
    faults.push('The offered actions differ from those worked out afresh');
  if (!playerOf(fresh.state, decision.seat).hand.every((id) => isShortCutRight(fresh, decision.seat, id)))
    faults.push('The short cut for a plain spell differs from the rules in full');
  return faults;
}

export function brokenInvariants(world: World): string[] {
  // Such a game was stopped in the middle of a frame.
  if (isOverworked(world.state)) return [];
  allowEffort(MOST_EFFORT);
  const fresh = new World(forkState(world.state), world.cardPool);
  return [...zoneFaults(world.state), ...cacheFaults(world, fresh), ...decisionFaults(fresh)];
}
