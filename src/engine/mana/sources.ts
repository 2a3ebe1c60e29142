// The mana that a player can make without being asked anything.
import type { ActivatedAbility, EffectOf } from '../../language/ability.ts';
import type { Color } from '../../language/vocabulary.ts';
import { amountOf, holds } from '../query/evaluate.ts';
import { characteristicsOf, choicesIn, isSummoningSick, scopeOf } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { CREATURE } from '../state/characteristics.ts';
import type { Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { readsChosenColor, termsOf, yieldsOf } from './production.ts';
import type { ManaOption, ManaSource } from './solver.ts';

function productionOf({
  effects,
  zone,
  once_each_turn,
  only_once,
  timing,
}: ActivatedAbility): EffectOf<'add_mana'> | null {
  const [effect, ...others] = effects ?? [];
  const isFree = !zone && !once_each_turn && !only_once && !timing;
  return isFree && effect?.do === 'add_mana' && effect.who === undefined && others.length === 0 ? effect : null;
}

/** "{T}: Add" and no more. */
export function plainProduction(ability: ActivatedAbility): EffectOf<'add_mana'> | null {
  return ability.cost.tap && Object.keys(ability.cost).length === 1 ? productionOf(ability) : null;
}

/** A source that is sacrificed for its mana is the last to be used. Anything that costs more is activated by hand. */
const lastResorts = memoised(({ mana }: AbilitySet): readonly ManaOption[] =>
  mana.some(plainProduction)
    ? NOTHING
    : mana.flatMap((ability) => {
        const { tap, actions: [action, ...more] = [], ...rest } = ability.cost;
        const production = productionOf(ability);
        const { amount = 1 } = production ?? {};
        const isSacrifice =
          action?.do === 'sacrifice' && action.subject === 'this' && more.length + Object.keys(rest).length === 0;
        if (production === null || !isSacrifice || typeof amount !== 'number' || ability.only_if !== undefined)
          return [];
        return merged(optionsOf(production, amount)).map(
          (option): ManaOption => ({ ...option, by: tap ? 'tap and sacrifice' : 'sacrifice' }),
        );
      }),
);

/** "{T}: Add" for some life, or with damage to you. */
const tolledOptions = memoised(({ mana }: AbilitySet): readonly ManaOption[] =>
  mana.flatMap((ability) => {
    const { actions = [], ...cost } = ability.cost;
    const [made, ...after] = ability.effects ?? [];
    const production = made && plainProduction({ ...ability, cost, effects: [made] });
    const [harm, ...more] = [...actions, ...after];
    const { amount = 1 } = production ?? {};
    if (!production || more.length > 0 || typeof amount !== 'number' || ability.only_if !== undefined) return [];
    const isPain = harm?.do === 'damage' && harm.subject === 'you' && harm.source === undefined;
    if (!(isPain || (harm?.do === 'lose_life' && harm.who === undefined)) || typeof harm.amount !== 'number') return [];
    const toll = { kind: harm.do, amount: harm.amount };
    return merged(optionsOf(production, amount)).map((option): ManaOption => ({ ...option, toll }));
  }),
);

/** "{G} or {W}" is one mana of either type, which spares the solver a choice. */
function merged(options: readonly ManaOption[]): ManaOption[] {
  const result: ManaOption[] = [];
  for (const option of options) {
    const index =
      option.types.length === 1
        ? result.findIndex(({ types, terms }) => types.length === 1 && terms === option.terms)
        : -1;
    if (index >= 0)
      result[index] = { types: [(result[index]?.types[0] ?? 0) | (option.types[0] ?? 0)], terms: option.terms };
    else if (option.types.length > 0) result.push(option);
  }
  return result;
}

function optionsOf(production: EffectOf<'add_mana'>, amount: number, chosen?: Color): ManaOption[] {
  const terms = termsOf(production);
  return yieldsOf(production, amount, chosen).map((types) => ({ types, terms }));
}

/** Null when what they make depends on the game. */
const fixedOptions = memoised(({ mana }: AbilitySet): readonly ManaOption[] | null => {
  const options: ManaOption[] = [];
  for (const ability of mana) {
    if (ability.effects?.[0]?.do === 'if') return null;
    const production = plainProduction(ability);
    if (production === null) continue;
    const { amount = 1 } = production;
    if (typeof amount !== 'number' || ability.only_if !== undefined || readsChosenColor(production)) return null;
    options.push(...optionsOf(production, amount));
  }
  return merged(options);
});

/** "Add {C}. If you control a Tower, add {C}{C} instead" as the branch that it would take now. */
function decided(world: World, ability: ActivatedAbility, scope: Scope): ActivatedAbility {
  const [effect, ...more] = ability.effects ?? [];
  if (effect?.do !== 'if' || more.length > 0) return ability;
  return { ...ability, effects: holds(world, effect.condition, scope) ? effect.effects : (effect.otherwise ?? []) };
}

function liveOptions(world: World, permanent: GameObject, { mana }: AbilitySet): ManaOption[] {
  const scope = scopeOf(world, permanent);
  return merged(
    mana.flatMap((ability) => {
      const production = plainProduction(decided(world, ability, scope));
      return production && holds(world, ability.only_if, scope)
        ? optionsOf(production, amountOf(world, production.amount ?? 1, scope), choicesIn(world, scope).color)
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
  readonly hasTolls: boolean;
}

function gather(world: World, seat: Seat): Supply {
  const { state } = world;
  const sources: ManaSource[] = playerOf(state, seat).pool.map(({ type, source, terms }, pooled) => ({
    id: source,
    pooled,
    options: [{ types: [type], terms }],
    reluctance: terms === null ? -100 : -200,
  }));
  let hasTolls = false;
  for (const id of world.board().controlled[seat] ?? []) {
    const permanent = objectOf(state, id);
    const { abilities, types } = characteristicsOf(world, permanent);
    if (abilities.mana.length === 0) continue;
    const spent = lastResorts(abilities);
    if (permanent.tapped && spent.length === 0) continue;
    if (rulesOn(world, permanent, 'cant_activate').some(({ rule }) => !rule.except_mana)) continue;
    const canTap = !permanent.tapped && !isSummoningSick(world, permanent);
    if (!canTap && spent.length === 0) continue;
    const free =
      spent.length > 0
        ? spent.filter(({ by }) => canTap || by === 'sacrifice')
        : (fixedOptions(abilities) ?? liveOptions(world, permanent, abilities));
    const tolled = canTap ? tolledOptions(abilities) : NOTHING;
    const options = tolled.length > 0 ? [...free, ...tolled] : free;
    hasTolls ||= tolled.length > 0;
    const reluctance =
      (spent.length > 0 ? 500 : 0) +
      (types & CREATURE ? 20 : 0) +
      (abilities.activated.length > abilities.mana.length ? 10 : 0);
    if (options.length > 0) sources.push({ id, pooled: -1, options, reluctance });
  }
  let most = 0;
  let types = 0;
  let isRestricted = false;
  for (const { options } of sources) {
    let largest = 0;
    for (const option of options) {
      largest = Math.max(largest, option.types.length);
      isRestricted ||= option.terms !== null || option.by !== undefined;
      for (const mask of option.types) types |= mask;
    }
    most += largest;
  }
  return { sources, most, types, isRestricted, hasTolls };
}

export function supplyOf(world: World, seat: Seat): Supply {
  const known = world.supplies[seat];
  if (known?.version === world.version) return known.supply;
  const supply = gather(world, seat);
  world.supplies[seat] = { version: world.version, supply };
  return supply;
}
