// Several effects as one batch of events.
import { type Effect, type EffectOf, SIMULTANEOUS_VERBS } from '../../language/ability.ts';
import type { GameEvent } from '../state/event.ts';
import type { Seat } from '../state/ids.ts';
import type { Scope } from '../state/scope.ts';
import type { World } from '../world.ts';
import { eventsOf } from './event-verbs.ts';
import { partsOf } from './operands.ts';

export function isSimultaneous(effect: Effect): effect is EffectOf<(typeof SIMULTANEOUS_VERBS)[number]> {
  return SIMULTANEOUS_VERBS.some((verb) => verb === effect.do);
}

export function together(world: World, effects: readonly Effect[], actor: Seat, scope: Scope): GameEvent[] {
  return effects
    .filter(isSimultaneous)
    .flatMap((effect) =>
      partsOf(world, { effect, actor, picks: null }, scope).flatMap((part) => eventsOf(world, effect, part)),
    );
}
