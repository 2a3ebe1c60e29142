// The mana that a player can make without being asked anything.
import type { ActivatedAbility, EffectOf } from '../../language/ability.ts';
import { amountOf, holds } from '../query/evaluate.ts';
import { characteristicsOf, isSummoningSick, scopeOf } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { CREATURE } from '../state/characteristics.ts';
import type { Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { yieldsOf } from './production.ts';
import type { ManaOption, ManaSource } from './solver.ts';

/** "{T}: Add" and no more. Anything that costs or does more, such as a sacrifice, is activated by hand. */
export function plainProduction({
  cost,
  effects,
  zone,
  once_each_turn,
  timing,
}: ActivatedAbility): EffectOf<'add_mana'> | null {
  const [effect, ...others] = effects ?? [];
  const isTapOnly = cost.tap && Object.keys(cost).length === 1 && !zone && !once_each_turn && !timing;
  return isTapOnly && effect?.do === 'add_mana' && effect.who === undefined && others.length === 0 ? effect : null;
}

/** "{G} or {W}" is one mana of either type, which spares the solver a choice. */
function merged(options: readonly ManaOption[]): ManaOption[] {
  const result: ManaOption[] = [];
  for (const option of options) {
    const index =
      option.types.length === 1
        ? result.findIndex(({ types, onlyFor }) => types.length === 1 && onlyFor === option.onlyFor)
        : -1;
    if (index >= 0)
      result[index] = { types: [(result[index]?.types[0] ?? 0) | (option.types[0] ?? 0)], onlyFor: option.onlyFor };
    else if (option.types.length > 0) result.push(option);
  }
  return result;
}

function optionsOf(production: EffectOf<'add_mana'>, amount: number): ManaOption[] {
  return yieldsOf(production, amount).map((types) => ({ types, onlyFor: production.only_for ?? null }));
}

/** Null when what they make depends on the game. */
const fixedOptions = memoised(({ mana }: AbilitySet): readonly ManaOption[] | null => {
  const options: ManaOption[] = [];
  for (const ability of mana) {
    const production = plainProduction(ability);
    if (production === null) continue;
    const { amount = 1 } = production;
    if (typeof amount !== 'number' || ability.only_if !== undefined) return null;
    options.push(...optionsOf(production, amount));
  }
  return merged(options);
});

function liveOptions(world: World, permanent: GameObject, { mana }: AbilitySet): ManaOption[] {
  const scope = scopeOf(world, permanent);
  return merged(
    mana.flatMap((ability) => {
      const production = plainProduction(ability);
      return production && holds(world, ability.only_if, scope)
        ? optionsOf(production, amountOf(world, production.amount ?? 1, scope))
        : [];
    }),
  );
}

export interface Supply {
  readonly sources: readonly ManaSource[];
  /** Upper bounds, which settle most questions without the solver. */
  readonly most: number;
  readonly types: number;
  readonly isRestricted: boolean;
}

function gather(world: World, seat: Seat): Supply {
  const { state } = world;
  const sources: ManaSource[] = playerOf(state, seat).pool.map(({ type, source, onlyFor }, pooled) => ({
    id: source,
    pooled,
    options: [{ types: [type], onlyFor }],
    reluctance: onlyFor === null ? -100 : -200,
  }));
  for (const id of world.board().controlled[seat] ?? []) {
    const permanent = objectOf(state, id);
    if (permanent.tapped) continue;
    const { abilities, types } = characteristicsOf(world, permanent);
    if (abilities.mana.length === 0 || isSummoningSick(world, permanent) || hasRule(world, permanent, 'cant_activate'))
      continue;
    const options = fixedOptions(abilities) ?? liveOptions(world, permanent, abilities);
    const reluctance = (types & CREATURE ? 20 : 0) + (abilities.activated.length > abilities.mana.length ? 10 : 0);
    if (options.length > 0) sources.push({ id, pooled: -1, options, reluctance });
  }
  let most = 0;
  let types = 0;
  let isRestricted = false;
  for (const { options } of sources) {
    let largest = 0;
    for (const option of options) {
      largest = Math.max(largest, option.types.length);
      isRestricted ||= option.onlyFor !== null;
      for (const mask of option.types) types |= mask;
    }
    most += largest;
  }
  return { sources, most, types, isRestricted };
}

export function supplyOf(world: World, seat: Seat): Supply {
  const known = world.supplies[seat];
  if (known?.version === world.version) return known.supply;
  const supply = gather(world, seat);
  world.supplies[seat] = { version: world.version, supply };
  return supply;
}
