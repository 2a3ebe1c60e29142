// The mana that a player can make without being asked anything.

import type { ActivatedAbility, EffectOf } from '../../language/ability.ts';
import type { Color } from '../../language/vocabulary.ts';
import { amountOf, holds } from '../query/evaluate.ts';
import { characteristicsOf, choicesIn, isSummoningSick, scopeOf } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { CREATURE } from '../state/characteristics.ts';
import { spend } from '../state/effort.ts';
import type { Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { readsChosenColor, termsOf, yieldsOf } from './production.ts';
import type { ManaOption, ManaSource } from './solver.ts';

function productionOf({ effects, zone, limit, timing }: ActivatedAbility): EffectOf<'add_mana'> | null {
  const [effect, ...others] = effects ?? [];
  const isFree = !zone && !limit && !timing;
  return isFree && effect?.do === 'add_mana' && effect.who === undefined && others.length === 0 ? effect : null;
}

/** "{T}: Add" and no more. */
export function plainProduction(ability: ActivatedAbility): EffectOf<'add_mana'> | null {
  return ability.cost.tap && Object.keys(ability.cost).length === 1 ? productionOf(ability) : null;
}

/** A source that is sacrificed for its mana is the last to be used. Anything that costs more is activated by hand. */
function lastResorts({ mana }: AbilitySet): readonly ManaOption[] {
  return mana.some(plainProduction)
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
      });
}

/** "{T}: Add" for some life, or with damage to you. */
function tolledOptions({ mana }: AbilitySet): readonly ManaOption[] {
  return mana.flatMap((ability) => {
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
  });
}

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
function fixedOptions({ mana }: AbilitySet): readonly ManaOption[] | null {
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
}

const outputOf = memoised((abilities: AbilitySet) => ({
  spent: lastResorts(abilities),
  fixed: fixedOptions(abilities),
  tolled: tolledOptions(abilities),
}));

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
  /** The types that each mana could be, where no source has a choice, a restriction or a price. */
  readonly units: readonly number[] | null;
}

function sourceOf(world: World, permanent: GameObject): ManaSource | null {
  const { abilities, types } = characteristicsOf(world, permanent);
  if (permanent.tapped && abilities.landColors !== 0) return null;
  const { spent, fixed, tolled } = outputOf(abilities);
  const canTap = !permanent.tapped && !(types & CREATURE && isSummoningSick(world, permanent));
  if (!canTap && spent.length === 0) return null;
  for (const { rule } of rulesOn(world, permanent, 'cant_be_activated')) if (!rule.except_mana) return null;
  const free =
    spent.length > 0
      ? spent.filter(({ by }) => canTap || by === 'sacrifice')
      : (fixed ?? liveOptions(world, permanent, abilities));
  const options = canTap && tolled.length > 0 ? [...free, ...tolled] : free;
  const reluctance =
    (spent.length > 0 ? 500 : 0) +
    (types & CREATURE ? 20 : 0) +
    (abilities.activated.length > abilities.mana.length ? 10 : 0);
  return options.length === 0 ? null : { id: permanent.id, pooled: -1, options, reluctance };
}

function summed(sources: readonly ManaSource[]): Supply {
  const units: number[] = [];
  let most = 0;
  let types = 0;
  let isRestricted = false;
  let hasTolls = false;
  let hasChoices = false;
  for (const { options } of sources) {
    let largest = 0;
    for (const option of options) {
      largest = Math.max(largest, option.types.length);
      isRestricted ||= option.terms !== null || option.by !== undefined;
      hasTolls ||= option.toll !== undefined;
      for (const mask of option.types) {
        types |= mask;
        units.push(mask);
      }
    }
    hasChoices ||= options.length > 1;
    most += largest;
  }
  return { sources, most, types, isRestricted, hasTolls, units: isRestricted || hasTolls || hasChoices ? null : units };
}

function gather(world: World, seat: Seat): Supply {
  const { state } = world;
  const sources: ManaSource[] = [];
  for (const { type, source, terms } of playerOf(state, seat).pool) {
    const reluctance = terms === null ? -100 : -200;
    sources.push({ id: source, pooled: sources.length, options: [{ types: [type], terms }], reluctance });
  }
  for (const id of world.board().producers[seat] ?? NOTHING) {
    const source = sourceOf(world, objectOf(state, id));
    if (source !== null) sources.push(source);
  }
  spend(4 * sources.length);
  return summed(sources);
}

export function supplyOf(world: World, seat: Seat): Supply {
  const known = world.supplies[seat];
  if (known?.version === world.version) return known.supply;
  const supply = gather(world, seat);
  world.supplies[seat] = { version: world.version, supply };
  return supply;
}
