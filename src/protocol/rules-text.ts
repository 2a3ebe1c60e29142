// Rules text for what a view shows, which may have gained, lost or copied abilities.
import type { ObjectView, View } from '../engine/index.ts';
import type { Ability, Cost, Effect } from '../language/ability.ts';
import type { CardDefinition, Face } from '../language/card.ts';
import {
  printAbility,
  printCard,
  printCost,
  printEffects,
  printTypeLine,
  TooIntricate,
  withinPrintingLimit,
} from '../text/index.ts';

export const UNSAID = '(No text can be written for this.)';
const UNKNOWN: Face = { name: 'This', types: [] };

function faceOf(object: ObjectView | undefined): Face {
  if (object === undefined) return UNKNOWN;
  const { name, supertypes, types, subtypes, abilities } = object;
  return { name: name || UNKNOWN.name, supertypes, types, subtypes, abilities };
}

/** The validator accepts some cards that the grammar cannot yet say, and those must still be playable. */
export function attempt(print: () => string): string | null {
  try {
    return print();
  } catch {
    return null;
  }
}

/** One line for each ability. */
export function faceText(face: Face): string[] {
  const isSaid = (line: string): boolean => line !== '';
  try {
    return printCard(face).split('\n').filter(isSaid);
  } catch (error) {
    if (error instanceof TooIntricate) return [UNSAID];
    return (face.abilities ?? []).map((each) => attempt(() => printAbility(each, face)) ?? UNSAID).filter(isSaid);
  }
}

/** Why a table could not afford to put this card into words, one ability after another; null if it can. */
export function intricacyOf(card: CardDefinition): string | null {
  const print = (each: Ability, face: Face): void => {
    try {
      printAbility(each, face);
    } catch (error) {
      if (error instanceof TooIntricate) throw error;
    }
  };
  try {
    withinPrintingLimit(() => {
      for (const face of [card, ...(card.back ? [card.back] : [])])
        for (const each of face.abilities ?? []) print(each, face);
    });
    return null;
  } catch (error) {
    if (error instanceof TooIntricate) return error.message;
    throw error;
  }
}

export function typeLine(object: ObjectView): string {
  return printTypeLine(faceOf(object));
}

export function abilityText(ability: Ability, bearer: ObjectView | undefined): string {
  return attempt(() => printAbility(ability, faceOf(bearer)))?.replaceAll('\n', ' ') ?? UNSAID;
}

export function effectsText(effects: readonly Effect[], bearer: ObjectView | undefined): string {
  return attempt(() => printEffects(effects, faceOf(bearer))) ?? UNSAID;
}

export function costText({ mana, actions = [] }: Cost, bearer: ObjectView | undefined): string {
  if (actions.length === 0) return mana ?? '{0}';
  const said = mana === undefined || mana === '{0}' ? { actions } : { mana, actions };
  return attempt(() => printCost(said, faceOf(bearer))) ?? UNSAID;
}

/** Granted abilities are included. On the stack, a modal spell or ability shows only its chosen modes. */
export function rulesText(object: ObjectView, view: View): string[] {
  const { stack } = object;
  const bearer = stack === null ? object : (view.objects[stack.source] ?? object);
  const abilities = stack?.ability ? [stack.ability] : object.abilities;
  const isModal = abilities.some(
    (ability) => typeof ability === 'object' && 'modes' in ability && (ability.kind === 'spell' || stack?.ability),
  );
  if (stack !== null && isModal) return stack.modes.map((mode) => effectsText(mode, bearer));
  if (stack?.ability) return [abilityText(stack.ability, bearer)];
  return faceText(faceOf(object));
}
