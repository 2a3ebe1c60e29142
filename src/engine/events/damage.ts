// CR 120.3: what dealt damage does. Its results are events too, so they can be replaced and can trigger (CR 120.4c).
import { characteristicsOf, controllerOf, hasKeyword } from '../query/objects.ts';
import { CREATURE, type Draft, PLANESWALKER } from '../state/characteristics.ts';
import { type GameEvent, labelled, newEvent } from '../state/event.ts';
import { isSeat, NONE, type ObjectId } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { DEALT_DAMAGE, DEATHTOUCHED } from '../state/object.ts';
import { objectOf } from '../state/state.ts';
import { noteDamage } from '../variants/commander.ts';
import type { World } from '../world.ts';

function result(event: Draft<GameEvent>): GameEvent {
  event.mode = 'result';
  return event;
}

/** Marks simultaneous damage, and returns its other results. */
export function dealDamage(world: World, damage: readonly GameEvent[]): GameEvent[] {
  const { state } = world;
  const results: GameEvent[] = [];
  // One gain for each source, however many things it damages (CR 702.15e).
  const lifelinked = new Map<ObjectId, number>();
  const blows = damage.map((event) => {
    const source = objectOf(state, event.source);
    if (hasKeyword(world, source, 'lifelink'))
      lifelinked.set(source.id, (lifelinked.get(source.id) ?? 0) + event.amount);
    const types = isSeat(event.subject) ? 0 : characteristicsOf(world, objectOf(state, event.subject)).types;
    return { event, types, deathtouch: hasKeyword(world, source, 'deathtouch') };
  });
  for (const { event, types, deathtouch } of blows) {
    const { subject, source, amount } = event;
    noteDamage(world, event);
    if (isSeat(subject)) results.push(result(newEvent('lose_life', NONE, subject, source, amount)));
    if (types & PLANESWALKER)
      results.push(result(labelled(newEvent('remove_counters', subject, NONE, source, amount), 'loyalty')));
    if (types & CREATURE) {
      const creature = editStatus(world, subject);
      creature.damage += amount;
      if (deathtouch) creature.history |= DEATHTOUCHED;
    }
    if (!(objectOf(state, source).history & DEALT_DAMAGE)) editStatus(world, source).history |= DEALT_DAMAGE;
  }
  for (const [source, amount] of lifelinked) {
    results.push(newEvent('gain_life', NONE, controllerOf(world, objectOf(state, source)), source, amount));
  }
  return results;
}
