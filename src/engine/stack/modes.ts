// CR 700.2: a mode whose targets cannot be chosen cannot itself be chosen.

import type { Effect, Instructions } from '../../language/ability.ts';
import type { Condition, Selection } from '../../language/axes.ts';
import { hasField, refersTo } from '../../language/nodes.ts';
import { targetsOf } from '../../language/targets.ts';
import type { Payment } from '../../language/vocabulary.ts';
import { type Asking, chooseOptions } from '../decision/ask.ts';
import { rangeOf } from '../query/quantity.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import type { ObjectId } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import { editStatus } from '../state/mutation.ts';
import type { Scope } from '../state/scope.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Proviso } from './targets.ts';
import { canChooseTargets, type Modes } from './targets.ts';

const NO_EFFECTS: readonly Effect[] = [];

function auraSpell(enchant: Selection): Instructions {
  return { effects: [{ do: 'attach', subject: 'this', to: { target: enchant } }] };
}

const instructionsOf = memoised(
  ({ spell, enchant }: AbilitySet): Instructions => spell ?? (enchant === null ? {} : auraSpell(enchant)),
);

/** The cost whose payment is all that the condition asks about. */
function paymentIn(condition: Condition): Payment | undefined {
  const isAboutThis =
    'matches' in condition && condition.subject === 'this' && Object.keys(condition.matches).length === 1;
  return isAboutThis ? condition.matches.paid : undefined;
}

/** Leaves out the branches that will not be followed, where they alone need a target (CR 601.2c, 702.33g). */
function pruned(effects: readonly Effect[], paid: readonly Payment[]): readonly Effect[] {
  return effects.flatMap((effect) => {
    const payment = effect.do === 'if' ? paymentIn(effect.condition) : undefined;
    if (effect.do !== 'if' || payment === undefined) return [effect];
    const { effects: ifPaid, otherwise = NO_EFFECTS } = effect;
    const [kept, dropped] = paid.includes(payment) ? [ifPaid, otherwise] : [otherwise, ifPaid];
    const rest = [kept, effects.filter((other) => other !== effect)];
    const targets = targetsOf(dropped);
    return targets.length > 0 && !targets.some(({ name }) => refersTo(rest, name)) ? kept : [effect];
  });
}

const versionsOf = memoised((instructions: Instructions) => ({
  varies: hasField(instructions, 'paid'),
  byPayments: new Map<string, Instructions>(),
}));

/** An Aura spell targets what it will enchant (CR 303.4a); other permanent spells have no instructions. */
export function instructionsOfSpell(abilities: AbilitySet, paid: readonly Payment[] = NOTHING): Instructions {
  const instructions = instructionsOf(abilities);
  const { varies, byPayments } = versionsOf(instructions);
  if (!varies) return instructions;
  const { effects, modes } = instructions;
  const version = byPayments.get(paid.join()) ?? {
    ...instructions,
    effects: effects && pruned(effects, paid),
    modes: modes?.map((mode) => pruned(mode, paid)),
  };
  byPayments.set(paid.join(), version);
  return version;
}

/** By their places, from 0. */
function spentModes(world: World, { new_modes }: Instructions, { source }: Scope): readonly number[] {
  return (new_modes && objectOf(world.state, source).chosen?.modes) || NOTHING;
}

export function noteModes(world: World, instructions: Instructions, chosen: Modes, scope: Scope): void {
  const { new_modes, modes = NOTHING } = instructions;
  if (!new_modes) return;
  const spent = [
    ...spentModes(world, instructions, scope),
    ...modes.flatMap((mode, index) => (chosen.includes(mode) ? [index] : [])),
  ];
  const source = editStatus(world, scope.source);
  source.chosen = { ...source.chosen, modes: spent };
}

export function canAnnounce(
  world: World,
  instructions: Instructions,
  scope: Scope,
  itself: ObjectId,
  proviso: Proviso = null,
): boolean {
  const { effects = NO_EFFECTS, modes, choose } = instructions;
  if (modes === undefined) return canChooseTargets(world, effects, scope, itself, proviso);
  const spent = spentModes(world, instructions, scope);
  const open = modes.filter(
    (mode, index) => !spent.includes(index) && canChooseTargets(world, mode, scope, itself, proviso),
  );
  return open.length >= rangeOf(world, choose, scope).min;
}

/** `isOpen` says whether a mode could be carried through. */
export function chooseModes(
  who: Asking,
  instructions: Instructions,
  scope: Scope,
  isOpen: (mode: readonly Effect[]) => boolean,
): Modes {
  const { effects = NO_EFFECTS, modes, choose } = instructions;
  if (modes === undefined) return [effects];
  const spent = spentModes(who.world, instructions, scope);
  const options = modes
    .map((mode, index) => ({ value: String(index + 1), effects: mode }))
    .filter((option, index) => !spent.includes(index) && isOpen(option.effects));
  const { min, max } = rangeOf(who.world, choose, scope);
  return chooseOptions(who, 'mode', options, min, Math.min(max, options.length)).map((option) => option.effects);
}
