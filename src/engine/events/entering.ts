// What still has to be settled about a permanent that nothing more will stop from entering.
import { defendersAgainst } from '../combat/roles.ts';
import { asking, group, select } from '../decision/ask.ts';
import { selected } from '../query/evaluate.ts';
import { canHold } from '../query/rules.ts';
import { CREATURE, PLANESWALKER } from '../state/characteristics.ts';
import { withCounters } from '../state/counters.ts';
import { copyEvent, detailed, type GameEvent, newEvent } from '../state/event.ts';
import { type Entity, NONE } from '../state/ids.ts';
import { newScope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { enteringAs, enteringUnder, zoneChange } from './placement.ts';

const COMBAT_STEPS: readonly string[] = [
  'declare_attackers',
  'declare_blockers',
  'first_strike_damage',
  'combat_damage',
  'end_combat',
];

function canJoinAttack({ state }: World, event: GameEvent, types: number): boolean {
  return (types & CREATURE) !== 0 && enteringUnder(event) === state.active && COMBAT_STEPS.includes(state.step);
}

/** CR 506.3 and 508.4 */
function chooseDefender(world: World, event: GameEvent, types: number): Entity {
  if (!canJoinAttack(world, event, types)) return NONE;
  const controller = enteringUnder(event);
  return (
    select(asking(world, controller, event.source), 'defender', group(defendersAgainst(world, controller), 1))[0] ??
    NONE
  );
}

/** Returns the entry made final, and after it one event for each kind of counter that it enters with (CR 122.6). */
export function completeEntry(world: World, event: GameEvent): readonly GameEvent[] {
  const object = objectOf(world.state, event.subject);
  const is = enteringAs(object, event.placement) ?? object.base;
  const { enchant } = is.abilities;
  let { attachedTo, attacking, counters } = event.placement;
  if (attachedTo !== NONE && object.zone !== 'stack') {
    const scope = newScope(object.id, enteringUnder(event), 0);
    const isAttachment = !(is.types & CREATURE) && (enchant !== null || is.subtypes.includes('Equipment'));
    if (attachedTo === 'lost' || !isAttachment || !canHold(world, attachedTo, object, enchant, scope)) {
      // CR 301.5e and 303.4h-i
      if (enchant !== null) return [];
      attachedTo = NONE;
    }
  }
  const needsHost = enchant !== null && attachedTo === NONE;
  if (is.types & PLANESWALKER) counters = withCounters(counters, 'loyalty', is.loyalty);
  // CR 714.3a
  if (is.subtypes.includes('Saga')) counters = withCounters(counters, 'lore', 1);
  // CR 506.3a-b
  if (attacking !== NONE && attacking !== 'undecided' && !canJoinAttack(world, event, is.types))
    attacking = 'undecided';
  if (!needsHost && attacking !== 'undecided' && counters.length === 0 && attachedTo === event.placement.attachedTo)
    return [event];

  const controller = enteringUnder(event);
  if (needsHost) {
    // CR 303.4f-g
    const scope = newScope(object.id, controller, 0);
    const hosts = selected(world, enchant, scope).filter((host) => canHold(world, host, object, enchant, scope));
    attachedTo = select(asking(world, controller, object.id), 'enchant', group(hosts, 1))[0] ?? NONE;
    if (attachedTo === NONE)
      return object.zone === 'stack' ? [zoneChange('move', object, 'graveyard', controller)] : [];
  }
  if (attacking === 'undecided') attacking = chooseDefender(world, event, is.types);
  const entry = copyEvent(event);
  entry.placement = { ...event.placement, attachedTo, attacking, countersProposed: true };
  const counterEvents = counters.map(({ counter, count }) => {
    const put = detailed(newEvent('put_counters', object.id, controller, event.source, count), counter);
    put.manner = 'entering';
    return put;
  });
  return [entry, ...counterEvents];
}
