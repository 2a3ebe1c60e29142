// Colours of mana: as a scenario writes them, and as they are chosen when it does not say.
import type { ObjectView, OptionDecision, Seat } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import { ANY_COLOR, MANA_LETTERS, manaBit, parseMana } from '../../language/mana.ts';
import { COLORS, listOf } from '../../language/vocabulary.ts';
import { objectsCalled } from '../references.ts';
import type { Table } from '../table.ts';
import { abilityIndex } from './ability.ts';

const MANA_WORDS: readonly string[] = [...COLORS, 'colorless'];

/** `red`, `R` and `{R}` are all `R`; `{R}{G}` is two letters. Anything else stays as it is. */
export function lettersOf(word: string): string[] {
  const named = MANA_LETTERS[MANA_WORDS.indexOf(word.toLowerCase())];
  if (named !== undefined) return [named];
  return /^(\{[WUBRGC]\})+$/.test(word) ? word.slice(1, -1).split('}{') : [word];
}

export function wordOfLetter(letter: string): string {
  return MANA_WORDS.find((_, index) => MANA_LETTERS[index] === letter) ?? letter;
}

/** The option that a word means. One colour also means several mana of that colour. */
export function manaOption({ options }: OptionDecision, word: string): string | undefined {
  const wanted = lettersOf(word).join('');
  const values = options.map(({ value }) => value);
  return (
    values.find((value) => lettersOf(value).join('') === wanted) ??
    values.find((value) => lettersOf(value).every((letter) => letter === wanted))
  );
}

function manaCostOf(ability: Ability | undefined): string | undefined {
  return typeof ability === 'object' && ability.kind === 'activated' ? ability.cost.mana : undefined;
}

/** The costs that a seat goes on to pay before the step ends, or else those of its hand. */
function costsAhead(table: Table, seat: Seat): string[] {
  const { upcoming } = table.notes;
  const end = upcoming.findIndex(({ kind }) => kind === 'advance' || kind === 'attack' || kind === 'block');
  const costs = upcoming.slice(0, end < 0 ? undefined : end).flatMap((step) => {
    if (step.kind === 'cast' && step.by === seat) return objectsCalled(table, step.cast)[0]?.cost ?? [];
    if (step.kind !== 'activate' || step.by !== seat) return [];
    const activated = objectsCalled(table, step.activate)[0]?.activated ?? [];
    return manaCostOf(activated[abilityIndex(activated, step.ability)]) ?? [];
  });
  if (costs.length > 0) return costs;
  return table.view.players[seat]?.hand.flatMap((id) => table.view.objects[id]?.cost ?? []) ?? [];
}

/** The mask of the types of mana that a permanent can make. */
function yieldOf({ activated }: ObjectView): number {
  return activated
    .flatMap((ability) => (typeof ability === 'object' && 'effects' in ability ? (ability.effects ?? []) : []))
    .flatMap((effect) => (effect.do === 'add_mana' ? listOf(effect.mana) : []))
    .flatMap((mana) => (mana.startsWith('any') ? ANY_COLOR : parseMana(mana).pips))
    .reduce((mask, pip) => mask | pip, 0);
}

/** The mana that the seat is shortest of, given its pool and its other untapped sources. */
export function neededMana(table: Table, { seat, options }: OptionDecision): string[] {
  const { view, notes } = table;
  const pips = costsAhead(table, seat).flatMap((cost) => parseMana(cost).pips);
  const held = [...(view.players[seat]?.pool ?? []), ...lettersOf(notes.mana)].map(manaBit);
  const sources = view.battlefield
    .flatMap((id) => view.objects[id] ?? [])
    .filter(({ controller, tapped, types }) => controller === seat && !tapped && !types.includes('planeswalker'))
    .map(yieldOf);
  const shortage = (letter: string): number => {
    const count = (masks: readonly number[]): number => masks.filter((mask) => mask & manaBit(letter)).length;
    const lacking = count(pips) - count(held);
    return lacking > 0 ? lacking / (1 + count(sources)) : 0;
  };
  const worth = (value: string): number => lettersOf(value).reduce((sum, letter) => sum + shortage(letter), 0);
  return options
    .map(({ value }) => value)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, 1);
}
