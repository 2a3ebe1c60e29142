// CR 603.3: putting triggered abilities on the stack.
import { asking, putInOrder } from '../decision/ask.ts';
import { commit } from '../events/commit.ts';
import { exists } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { newEvent } from '../state/event.ts';
import type { Frame, FrameOf, PendingTrigger } from '../state/frame.ts';
import { NONE, type Seat } from '../state/ids.ts';
import { objectOf, schedule } from '../state/state.ts';
import type { World } from '../world.ts';
import { stackAbility } from './activate.ts';
import { canAnnounce, chooseModes } from './modes.ts';
import { canChooseTargets, chooseTargets, targetEvents } from './targets.ts';

/** In the order that they go on the stack: by default, the oldest source first. */
function inStackingOrder(world: World, seat: Seat, own: PendingTrigger[]): readonly PendingTrigger[] {
  const { state } = world;
  if (own.length <= 1) return own;
  const age = ({ scope }: PendingTrigger): number => objectOf(state, scope.source).timestamp;
  const resolving = own.sort((a, b) => age(a) - age(b)).reverse();
  return putInOrder(asking(world, seat), 'triggers', resolving, ({ ability, scope }) => ({
    object: scope.source,
    ability,
  })).toReversed();
}

/** Takes all that are waiting, in APNAP order (CR 603.3b). A player who has left the game gets none (CR 800.4d). */
export function runOrderTriggers(world: World, { waiting }: FrameOf<'order_triggers'>): void {
  const { state } = world;
  const seat = inTurnOrder(state).find((each) => waiting.some(({ scope }) => scope.controller === each));
  if (seat === undefined) return;
  const own = waiting.filter(({ scope }) => scope.controller === seat);
  const frames = inStackingOrder(world, seat, own).map((trigger): Frame => ({ kind: 'stack_trigger', trigger }));
  const others = waiting.filter(({ scope }) => scope.controller !== seat);
  if (others.length > 0) state.frames.push({ kind: 'order_triggers', waiting: others });
  schedule(state, frames);
}

export function runStackTrigger(world: World, { trigger: { ability, scope } }: FrameOf<'stack_trigger'>): void {
  const { controller, source } = scope;
  // With no legal targets it is simply removed (CR 603.3d).
  if (!exists(world, controller) || !canAnnounce(world, ability, scope, NONE)) return;
  const who = asking(world, controller, source, ability.effects?.[0] ?? null);
  const modes = chooseModes(who, ability, scope, (mode) => canChooseTargets(world, mode, scope, NONE));
  if (modes.length === 0) return;
  const targets = chooseTargets(who, modes, scope, NONE);
  const { entry } = stackAbility(world, ability, modes, targets, scope);
  commit(world, [newEvent('trigger', source, controller, entry), ...targetEvents(targets, controller, entry)]);
}
