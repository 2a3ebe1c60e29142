// "Why is it 5/5?": the continuous effects that bear on each permanent and player.
import type { Modification } from '../../language/ability.ts';
import { reachOf, scopeOfInfluence, valuesFor } from '../layers/influence.ts';
import { selected } from '../query/evaluate.ts';
import { characteristicsOf } from '../query/objects.ts';
import { EFFORT, spend } from '../state/effort.ts';
import type { Entity } from '../state/ids.ts';
import type { Values } from '../state/lasting.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { EffectView } from './view-types.ts';

/** The same change, with the numbers that were read in place of its amounts. */
export function withValues(change: Modification, { power, toughness, basePower, baseToughness }: Values): Modification {
  return {
    ...change,
    ...(change.power !== undefined && { power }),
    ...(change.toughness !== undefined && { toughness }),
    ...(change.base && {
      base: {
        ...(basePower !== null && { power: basePower }),
        ...(baseToughness !== null && { toughness: baseToughness }),
      },
    }),
  };
}

/** Oldest first. Static abilities of cards in hidden zones are left out. */
export function effectsByMember(world: World): Map<Entity, EffectView[]> {
  const byMember = new Map<Entity, EffectView[]>();
  for (const influence of world.board().influences.toSorted((a, b) => a.timestamp - b.timestamp)) {
    const { effect, change, layers } = influence;
    const source = objectOf(world.state, influence.source);
    if (effect === null && (source.zone === 'hand' || source.zone === 'library')) continue;
    const scope = scopeOfInfluence(world, influence);
    const members =
      effect?.reach && layers === 0 ? selected(world, effect.reach, scope) : (reachOf(world, influence, scope) ?? []);
    spend(EFFORT.trial * members.length);
    const allValues = valuesFor(world, influence, members, scope);
    const { name } = characteristicsOf(world, source);
    for (const [index, member] of members.entries()) {
      const values = allValues[index] ?? allValues[0];
      if (values === undefined) continue;
      const listed = byMember.get(member) ?? [];
      listed.push({ source: name, change: withValues(change, values), until: effect?.expiry.at ?? null });
      byMember.set(member, listed);
    }
  }
  return byMember;
}
