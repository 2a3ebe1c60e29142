// Picks that limit each other: the objects for two costs, or a second target that depends on the first.
import { EFFORT, spend } from '../state/effort.ts';
import type { Entity } from '../state/ids.ts';
import { type Asking, Refusal, select } from './ask.ts';
import type { SelectDecision, SelectGroup } from './decision.ts';

export type Picks = readonly (readonly Entity[])[];

export interface LinkedChoice {
  /** Each gives its group in the light of the earlier picks. Too few options means that those were a dead end. */
  readonly slots: readonly ((earlier: Picks) => SelectGroup)[];
  readonly accepts: (picks: Picks) => boolean;
}

// Options come best first, so a search that has tried this many ways has no real hope.
const MOST_ATTEMPTS = 2000;

function* combinations(options: readonly Entity[], size: number, from = 0): Generator<Entity[]> {
  if (size === 0) yield [];
  else {
    for (const [offset, first] of options.slice(from, Math.max(0, options.length - size + 1)).entries()) {
      for (const rest of combinations(options, size - 1, from + offset + 1)) yield [first, ...rest];
    }
  }
}

function search(choice: LinkedChoice, earlier: Picks, budget: { left: number }): Picks | null {
  const slot = choice.slots[earlier.length];
  if (slot === undefined) return choice.accepts(earlier) ? earlier : null;
  const { options, min } = slot(earlier);
  for (const picks of combinations(options, min)) {
    if (budget.left-- <= 0) return null;
    spend(EFFORT.trial + options.length);
    const found = search(choice, [...earlier, picks], budget);
    if (found) return found;
  }
  return null;
}

/** One way to finish the choice, or null. */
export function completion(choice: LinkedChoice, earlier: Picks = []): Picks | null {
  return search(choice, earlier, { left: MOST_ATTEMPTS });
}

/** Asks for each slot in turn, and never lets the player into a dead end. The choice must have a completion. */
export function selectLinked(
  who: (slot: number) => Asking,
  reason: SelectDecision['reason'],
  choice: LinkedChoice,
): Picks {
  let picks: Picks = [];
  for (const [index, slot] of choice.slots.entries()) {
    const { options, min, max } = slot(picks);
    const earlier = picks;
    const safe = completion(choice, earlier)?.[index] ?? [];
    const offered =
      max === 1
        ? options.filter((option) => completion(choice, [...earlier, [option]]))
        : [...safe, ...options.filter((option) => !safe.includes(option))];
    picks = [...earlier, select(who(index), reason, { options: offered, min, max: Math.min(max, offered.length) })];
    if (!completion(choice, picks)) throw new Refusal('With that choice, the rest could not be chosen or paid.');
  }
  return picks;
}
