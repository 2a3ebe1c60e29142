// CR 120.3: what dealt damage does. Its results are events too, so they can be replaced and can trigger (CR 120.4c).
import { abilitiesOf, characteristicsOf, controllerOf, hasKeyword } from '../query/objects.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { CREATURE, type Draft, PLANESWALKER } from '../state/characteristics.ts';
import { countOf } from '../state/counters.ts';
import { detailed, type GameEvent, inManner, newEvent } from '../state/event.ts';
import { isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { editObject, editStatus } from '../state/mutation.ts';
import { DEALT_DAMAGE, DEATHTOUCHED } from '../state/object.ts';
import { objectOf } from '../state/state.ts';
import { noteDamage } from '../variants/commander.ts';
import type { World } from '../world.ts';

function result(event: Draft<GameEvent>): GameEvent {
  return inManner(event, 'result');
}

/** CR 120.4a and 120.10, before the damage is marked. */
export function excessIn(world: World, events: readonly GameEvent[]): number {
  let excess = 0;
  for (const { kind, subject, source, amount } of events) {
    if (kind !== 'damage' || isSeat(subject)) continue;
    const permanent = objectOf(world.state, subject);
    const { types, toughness } = characteristicsOf(world, permanent);
    const left = Math.max(0, toughness - permanent.damage);
    const lethal = hasKeyword(world, objectOf(world.state, source), 'deathtouch') ? Math.min(1, left) : left;
    const loyalty = countOf(permanent.counters, 'loyalty');
    excess += Math.max(0, types & CREATURE ? amount - lethal : 0, types & PLANESWALKER ? amount - loyalty : 0);
  }
  return excess;
}

/** CR 702.164b */
function toxicValue({ written }: AbilitySet): number {
  return written.reduce<number>(
    (sum, each) => sum + (typeof each !== 'string' && each.kind === 'toxic' ? each.amount : 0),
    0,
  );
}

/** Marks simultaneous damage, and returns its other results. */
export function dealDamage(world: World, damage: readonly GameEvent[]): GameEvent[] {
  const { state } = world;
  const results: GameEvent[] = [];
  // One gain for each source, however many things it damages (CR 702.15e).
  const lifelinked = new Map<ObjectId, number>();
  // One loss for each player, however many sources damage them (CR 120.4c).
  const losses = new Map<Seat, GameEvent>();
  const blows = damage.map((event) => {
    const source = objectOf(state, event.source);
    if (hasKeyword(world, source, 'lifelink'))
      lifelinked.set(source.id, (lifelinked.get(source.id) ?? 0) + event.amount);
    const types = isSeat(event.subject) ? 0 : characteristicsOf(world, objectOf(state, event.subject)).types;
    return { event, types, abilities: abilitiesOf(world, source), by: controllerOf(world, source) };
  });
  for (const { event, types, abilities, by } of blows) {
    const { subject, source, amount } = event;
    const { keywords } = abilities;
    const put = (counter: string, count: number): number =>
      results.push(result(detailed(newEvent('put_counters', subject, by, source, count), counter)));
    noteDamage(world, event);
    if (isSeat(subject)) {
      if (keywords.includes('infect')) put('poison', amount);
      else {
        const earlier = losses.get(subject);
        losses.set(
          subject,
          newEvent('lose_life', NONE, subject, earlier?.source ?? source, amount + (earlier?.amount ?? 0)),
        );
      }
      if (event.manner === 'combat' && keywords.includes('toxic')) put('poison', toxicValue(abilities));
    }
    if (types & PLANESWALKER)
      results.push(result(detailed(newEvent('remove_counters', subject, NONE, source, amount), 'loyalty')));
    if (types & CREATURE) {
      // The board lists the wounded, for state-based actions.
      const creature = (objectOf(state, subject).damage > 0 ? editStatus : editObject)(world, subject);
      if (keywords.includes('infect') || keywords.includes('wither')) put('-1/-1', amount);
      else creature.damage += amount;
      if (keywords.includes('deathtouch')) creature.history |= DEATHTOUCHED;
    }
    if (!(objectOf(state, source).history & DEALT_DAMAGE)) editStatus(world, source).history |= DEALT_DAMAGE;
  }
  for (const loss of losses.values()) results.push(result(loss));
  for (const [source, amount] of lifelinked) {
    results.push(newEvent('gain_life', NONE, controllerOf(world, objectOf(state, source)), source, amount));
  }
  return results;
}
