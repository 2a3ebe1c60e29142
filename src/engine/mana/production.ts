// What an "add mana" effect makes (CR 106.4).

import type { EffectOf, ManaProduction, ManaTerms } from '../../language/ability.ts';
import { ANY_COLOR, makeMana, parseMana } from '../../language/mana.ts';
import type { Color } from '../../language/vocabulary.ts';
import { COLORS, listOf } from '../../language/vocabulary.ts';
import { asking, chooseWord } from '../decision/ask.ts';
import type { Part } from '../effects/operands.ts';
import { amountOf } from '../query/evaluate.ts';
import { choicesIn } from '../query/objects.ts';
import { maskOf } from '../state/characteristics.ts';
import { spend } from '../state/effort.ts';
import type { ObjectId, Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import { editPlayer } from '../state/mutation.ts';
import { causeOf } from '../state/scope.ts';
import type { World } from '../world.ts';

/** One mask for each mana made: the types that it could be. */
export type Yield = readonly number[];

export interface Produced {
  readonly seat: Seat;
  readonly source: ObjectId;
  readonly types: Yield;
  readonly terms: ManaTerms | null;
}

/** The most mana that one effect makes, so that a pool stays a small list. */
export const MOST_MANA = 10_000;

const EACH_COLOR: readonly Yield[] = COLORS.map((_, index) => [1 << index]);

const singleYields = memoised(({ mana }: ManaProduction): readonly Yield[] => {
  if (mana === 'any_combination') return [[ANY_COLOR]];
  return mana === 'any_color'
    ? EACH_COLOR
    : listOf(mana).flatMap((text) => (text === 'chosen_color' ? [] : [parseMana(text).pips]));
});

export function readsChosenColor({ mana }: ManaProduction): boolean {
  return listOf(mana).includes('chosen_color');
}

/** The alternatives that it offers. `chosen` is the colour that its source has chosen. */
export function yieldsOf(production: ManaProduction, amount: number, chosen?: Color): readonly Yield[] {
  const fixed = singleYields(production);
  const single = chosen !== undefined && readsChosenColor(production) ? [...fixed, [maskOf(COLORS, [chosen])]] : fixed;
  if (amount === 1) return single;
  spend(single.length * Math.max(0, Math.min(amount, MOST_MANA)));
  return single.map((types) => Array.from({ length: Math.max(0, Math.min(amount, MOST_MANA)) }, () => types).flat());
}

export function termsOf({ only_for, only_abilities_of, not_for, until, spent_on }: ManaTerms): ManaTerms | null {
  const given = Object.entries({ only_for, only_abilities_of, not_for, until, spent_on }).filter(
    ([, term]) => term !== undefined,
  );
  return given.length === 0 ? null : Object.fromEntries(given);
}

function bitsOf(mask: number): number[] {
  return [1, 2, 4, 8, 16, 32].filter((bit) => mask & bit);
}

export function chooseMana(world: World, effect: EffectOf<'add_mana'>, { actor, scope }: Part): Produced {
  const who = asking(world, actor, causeOf(scope), effect);
  const pick = (options: readonly Yield[]): Yield => {
    const words = options.map((pips) => makeMana({ generic: 0, x: 0, pips }));
    return options[words.indexOf(chooseWord(who, 'mana', [...new Set(words)]) ?? '')] ?? [];
  };
  const open = pick(yieldsOf(effect, amountOf(world, effect.amount ?? 1, scope), choicesIn(world, scope).color));
  const types = open.flatMap((mask) => pick(bitsOf(mask).map((bit) => [bit])));
  return { seat: actor, source: scope.source, types, terms: termsOf(effect) };
}

export function addMana(world: World, { seat, source, types, terms }: Produced): void {
  const player = editPlayer(world, seat);
  spend(player.pool.length + types.length);
  player.pool = [...player.pool, ...types.map((mask) => ({ type: mask & -mask, source, terms }))];
}
