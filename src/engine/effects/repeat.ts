// "Repeat this process". Each round names its own results, and afterwards a name's amount is that of all the rounds.
import type { EffectOf } from '../../language/ability.ts';
import { holds } from '../query/evaluate.ts';
import type { Instruction } from '../state/frame.ts';
import type { Scope } from '../state/scope.ts';
import { binding, bindingOf, NOTHING, withBinding } from '../state/scope.ts';
import type { World } from '../world.ts';
import { instructions } from './instructions.ts';

function namesIn({ effects }: EffectOf<'repeat'>): string[] {
  return effects.flatMap((effect) => ('as' in effect && effect.as !== undefined ? [effect.as] : []));
}

function totalOf(name: string): string {
  return `${name}_in_all_rounds`;
}

/** The instruction stands again at the end of each round, where its empty `picks` tell it from the start. */
export function repeatProcess(
  world: World,
  effect: EffectOf<'repeat'>,
  instruction: Instruction,
  before: Scope,
): { todo: Instruction | null; scope: Scope } {
  const { next, each, picks } = instruction;
  const isStart = picks === null;
  const goesOn = isStart || holds(world, effect.while, before);
  let scope = before;
  for (const name of namesIn(effect)) {
    const amount = isStart ? 0 : bindingOf(scope, totalOf(name)).amount + bindingOf(scope, name).amount;
    scope = withBinding(
      scope,
      goesOn ? { ...binding(totalOf(name), NOTHING), amount } : { ...bindingOf(scope, name), name, amount },
    );
  }
  return { todo: goesOn ? instructions(effect.effects, { ...instruction, picks: NOTHING }, each) : next, scope };
}
