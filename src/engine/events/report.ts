// Tells the resolution that caused a batch what came of it, for "this way" and for following moved cards.
import { spend } from '../state/effort.ts';
import type { GameEvent } from '../state/event.ts';
import type { Report } from '../state/frame.ts';
import { type Entity, NONE } from '../state/ids.ts';
import { type Binding, bindingOf, copyScope, NOTHING, type Scope, withBinding, withDiverted } from '../state/scope.ts';
import { shareName } from '../state/shares.ts';
import { type GameState, objectOf } from '../state/state.ts';

function resultOf(state: GameState, { subject, to }: GameEvent): Entity {
  return to === null ? subject : (objectOf(state, subject).departure?.successor ?? NONE);
}

/** A card that is discarded into exile was still discarded; one that is exiled instead of "put" somewhere was not put. */
function isDiverted({ kind, placement }: GameEvent): boolean {
  return kind === 'move' && placement.diverted;
}

function counts({ kind, manner }: GameEvent): boolean {
  // The tap of a permanent that regenerates is a result, and not its destruction.
  return manner !== 'entering' && manner !== 'result' && kind !== 'create' && kind !== 'shuffle';
}

/** A card that is put back into its library stays the same object, but is no longer one of "the rest". */
function withoutPlaced(bound: Binding, placed: readonly Entity[]): Binding {
  return { ...bound, results: bound.results.filter((card) => !placed.includes(card)) };
}

function extended(
  state: GameState,
  earlier: Binding,
  name: string,
  events: readonly GameEvent[],
  excess: number,
): Binding {
  spend(earlier.entities.length >> 3);
  const done = events.filter((event) => !isDiverted(event));
  const affected = done.filter(({ subject }) => subject !== NONE);
  const bound = {
    name,
    entities: [...earlier.entities, ...affected.map(({ subject }) => subject)],
    results: [...earlier.results, ...affected.map((event) => resultOf(state, event))],
    amount: done.reduce((sum, event) => sum + (event.to === null ? event.amount : 1), earlier.amount),
    excess: earlier.excess + excess,
    shares: NOTHING,
  };
  return withDiverted(bound, (earlier.diverted ?? 0) + events.length - done.length);
}

function named(state: GameState, before: Scope, name: string, done: readonly GameEvent[], excess: number): Scope {
  let scope = withBinding(before, extended(state, bindingOf(before, name), name, done, excess));
  for (const seat of state.players.keys()) {
    const share = bindingOf(scope, shareName(name, seat));
    const own = done.filter(({ player }) => player === seat);
    if (share.name !== '') scope = withBinding(scope, extended(state, share, share.name, own, 0));
  }
  return scope;
}

export function report(state: GameState, { depth, name }: Report, events: readonly GameEvent[], excess: number): void {
  const frame = state.frames[depth];
  const moved = events.filter(({ to }) => to !== null).map(({ subject }) => subject);
  const arranged = events.filter(({ kind }) => kind === 'arrange').map(({ subject }) => subject);
  if (frame?.kind !== 'effects' || (name === null && moved.length + arranged.length === 0)) return;
  spend(frame.scope.tracked.length >> 3);
  const tracking = copyScope(frame.scope);
  tracking.tracked = [...tracking.tracked, ...moved];
  if (arranged.length > 0) tracking.bindings = tracking.bindings.map((bound) => withoutPlaced(bound, arranged));
  const scope = name === null ? tracking : named(state, tracking, name, events.filter(counts), excess);
  state.frames[depth] = { kind: 'effects', todo: frame.todo, scope, paysFor: frame.paysFor };
}
