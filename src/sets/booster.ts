import { InputError, quote } from '../input/input-error.ts';
import { type Booster, standardSlots } from '../limited/booster.ts';
import { type CustomSet, SET_RARITIES } from './set.ts';

/** The usual booster, for a set of any size. An empty set is an `InputError`. */
export function boosterOf({ name, code, cards }: CustomSet): Booster {
  if (cards.length === 0) throw new InputError(`The set ${quote(name)} has no cards to put in a booster.`);
  const sheets = new Map(
    SET_RARITIES.map((rarity) => [
      rarity,
      cards.filter((card) => card.rarity === rarity).map(({ definition }) => definition.name),
    ]),
  );
  return { set: code.toLowerCase(), name, sheets, slots: standardSlots(sheets) };
}
