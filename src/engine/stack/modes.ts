// CR 700.2: a mode whose targets cannot be chosen cannot itself be chosen.
import type { Effect, Instructions } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import { type Asking, chooseOptions } from '../decision/ask.ts';
import { rangeOf } from '../query/quantity.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import type { ObjectId } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { Scope } from '../state/scope.ts';
import type { World } from '../world.ts';
import { canChooseTargets, type Modes } from './targets.ts';

const NO_EFFECTS: readonly Effect[] = [];

function auraSpell(enchant: Selection): Instructions {
  return { effects: [{ do: 'attach', subject: 'this', to: { target: enchant } }] };
}

/** An Aura spell targets what it will enchant (CR 303.4a); other permanent spells have no instructions. */
export const instructionsOfSpell = memoised(
  ({ spell, enchant }: AbilitySet): Instructions => spell ?? (enchant === null ? {} : auraSpell(enchant)),
);

export function canAnnounce(
  world: World,
  { effects = NO_EFFECTS, modes, choose }: Instructions,
  scope: Scope,
  itself: ObjectId,
): boolean {
  if (modes === undefined) return canChooseTargets(world, effects, scope, itself);
  return (
    modes.filter((mode) => canChooseTargets(world, mode, scope, itself)).length >= rangeOf(world, choose, scope).min
  );
}

/** `isOpen` says whether a mode could be carried through. */
export function chooseModes(
  who: Asking,
  { effects = NO_EFFECTS, modes, choose }: Instructions,
  scope: Scope,
  isOpen: (mode: readonly Effect[]) => boolean,
): Modes {
  if (modes === undefined) return [effects];
  const options = modes
    .map((mode, index) => ({ value: String(index + 1), effects: mode }))
    .filter((option) => isOpen(option.effects));
  const { min, max } = rangeOf(who.world, choose, scope);
  return chooseOptions(who, 'mode', options, min, Math.min(max, options.length)).map((option) => option.effects);
}
