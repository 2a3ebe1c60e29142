// Every change is an event: proposed, put through replacement and prevention, and then committed.

import { hasWord } from '../../language/nodes.ts';
import type { Replacer } from '../layers/board.ts';
import { playerBehind } from '../query/objects.ts';
import { spend } from '../state/effort.ts';
import { type GameEvent, kindsOf } from '../state/event.ts';
import type { BatchFrame, FrameOf, Report } from '../state/frame.ts';
import type { Entity } from '../state/ids.ts';
import { playerOf, schedule } from '../state/state.ts';
import { offerCommandZone } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { applicableTo } from './applicable.ts';
import { batch, commit } from './commit.ts';
import { completeEntry } from './entering.ts';
import { isPossible } from './possible.ts';
import { applyReplacer, chooseReplacer } from './replacement.ts';

function isMove({ to }: GameEvent): boolean {
  return to !== null;
}

function isEntry({ to }: GameEvent): boolean {
  return to === 'battlefield';
}

/** Its subject may have a replacement effect that the board does not yet show. */
function mayReplaceItself(event: GameEvent): boolean {
  return isEntry(event) || event.kind === 'turn_up';
}

/** When several players or effects would move one object at once, it moves once: by its controller, if they are one. */
function withOneMoveEach(world: World, events: readonly GameEvent[]): readonly GameEvent[] {
  const moves = new Map<Entity, GameEvent>();
  let hasRepeats = false;
  for (const event of events) {
    if (event.to === null) continue;
    const isRepeat = moves.has(event.subject);
    hasRepeats ||= isRepeat;
    if (!isRepeat || event.player === playerBehind(world, event.subject)) moves.set(event.subject, event);
  }
  return hasRepeats ? events.filter((event) => event.to === null || moves.get(event.subject) === event) : events;
}

/** The last thing that a frame does: the events happen next, before whatever it has already scheduled. */
export function propose(world: World, proposed: readonly GameEvent[], report: Report | null = null): void {
  if (proposed.length === 0) return;
  const events = proposed.length > 1 && proposed.some(isMove) ? withOneMoveEach(world, proposed) : proposed;
  const { replaced } = world.board();
  if (
    (replaced !== 0 && replaced & kindsOf(events)) ||
    events.some(mayReplaceItself) ||
    world.state.commanders.length > 0
  )
    world.state.frames.push(batch(events, report));
  else commit(world, possibleOf(world, events), report);
}

function possibleOf(world: World, events: readonly GameEvent[]): readonly GameEvent[] {
  const possible = (event: GameEvent): boolean => isPossible(world, event);
  return events.every(possible) ? events : events.filter(possible);
}

function entryOf(events: readonly GameEvent[], index: number): GameEvent | null {
  const event = events[index];
  if (event === undefined) return null;
  if (isEntry(event)) return event;
  return event.manner === 'entering' ? (events.findLast((other, at) => at < index && isEntry(other)) ?? null) : null;
}

/** Damage from several sources at once is one event, so "prevent it and remove a counter" removes one (CR 510.2, 615.5). */
function hasDoneItsPart(
  { replacement, scope, instance }: Replacer,
  event: GameEvent,
  events: readonly GameEvent[],
): boolean {
  const { prevent, instead } = replacement;
  if (prevent !== 'all' || instead === undefined || hasWord(instead, 'event', 'event_source')) return false;
  return events.some(
    ({ subject, applied }) =>
      subject === event.subject &&
      applied.some(
        (each) => each.replacement === replacement && each.source === scope.source && each.instance === instance,
      ),
  );
}

/** Applies at most one replacement each time it runs, because the next must be chosen afresh (CR 616.1f). */
export function runBatch(world: World, frame: BatchFrame): void {
  const { state } = world;
  const { events, report } = frame;
  spend(events.length);
  for (let index = frame.settled; index < events.length; index++) {
    const event = events[index];
    if (event === undefined || (isEntry(event) && event.placement.countersProposed) || !isPossible(world, event))
      continue;
    const candidates = applicableTo(world, event, entryOf(events, index));
    const replacer = candidates.length > 0 ? chooseReplacer(world, event, candidates) : undefined;
    if (replacer !== undefined) {
      const replaced = applyReplacer(world, replacer, event);
      const instead = hasDoneItsPart(replacer, event, events) ? frame.instead : [...frame.instead, ...replaced.instead];
      state.frames.push({
        kind: 'batch',
        events: events.toSpliced(index, 1, ...replaced.events),
        settled: index,
        instead,
        report,
      });
      schedule(state, replaced.first);
      return;
    }
    const offered = offerCommandZone(world, event);
    if (offered !== null) {
      state.frames.push({ ...frame, events: events.with(index, offered), settled: index + 1 });
      return;
    }
    if (!isEntry(event)) continue;
    const completed = completeEntry(world, event);
    if (completed[0] === event) continue;
    state.frames.push({
      kind: 'batch',
      events: events.toSpliced(index, 1, ...completed),
      settled: index,
      instead: frame.instead,
      report,
    });
    return;
  }
  schedule(state, frame.instead);
  commit(world, possibleOf(world, events), report);
}

/** Cards are drawn one at a time (CR 121.2). */
export function runDraws(world: World, { times, event, report }: FrameOf<'draws'>): void {
  const { state } = world;
  const isFutile = playerOf(state, event.player).drewFromEmptyLibrary && !(world.board().replaced & kindsOf([event]));
  if (times > 1 && !isFutile) state.frames.push({ kind: 'draws', times: times - 1, event, report });
  propose(world, [event], report);
}
