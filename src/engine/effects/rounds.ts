// "For each" and "repeat this process". Each round names its own results, and afterwards a name covers all the rounds.

import type { Effect, EffectOf } from '../../language/ability.ts';
import { holds, membersOf } from '../query/evaluate.ts';
import { spend } from '../state/effort.ts';
import type { GameEvent } from '../state/event.ts';
import type { Instruction } from '../state/frame.ts';
import { type Entity, NONE } from '../state/ids.ts';
import { type Binding, binding, bindingOf, NOTHING, type Scope, withBinding, withEach } from '../state/scope.ts';
import type { World } from '../world.ts';
import { instructions } from './instructions.ts';
import { choiceOf, partsOf, subjectOf } from './operands.ts';
import { isSimultaneous, together } from './together.ts';

interface Round {
  readonly todo: Instruction | null;
  readonly scope: Scope;
  readonly events?: readonly GameEvent[];
}

function namesIn(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => ('as' in effect && effect.as !== undefined ? [effect.as] : []));
}

function totalOf(name: string): string {
  return `${name} in all rounds`;
}

function joined(name: string, earlier: Binding, latest: Binding): Binding {
  spend(earlier.entities.length >> 3);
  return {
    ...binding(name, [...earlier.entities, ...latest.entities]),
    results: [...earlier.results, ...latest.results],
    amount: earlier.amount + latest.amount,
  };
}

/** Adds what the last round named to the totals, which take over its names once no round is left. */
function tallied(before: Scope, effects: readonly Effect[], isStart: boolean, goesOn: boolean): Scope {
  return namesIn(effects).reduce((scope, name) => {
    const kept = goesOn ? totalOf(name) : name;
    return withBinding(
      scope,
      isStart ? binding(kept, NOTHING) : joined(kept, bindingOf(scope, totalOf(name)), bindingOf(scope, name)),
    );
  }, before);
}

/** The instruction stands again at the end of each round, where its empty `picks` tell it from the start. */
export function repeatProcess(world: World, effect: EffectOf<'repeat'>, instruction: Instruction, scope: Scope): Round {
  const { next, each, picks } = instruction;
  const goesOn = picks === null || holds(world, effect.while, scope);
  return {
    todo: goesOn ? instructions(effect.effects, { ...instruction, picks: NOTHING }, each) : next,
    scope: tallied(scope, effect.effects, picks === null, goesOn),
  };
}

/** Each as it was named, so that one which has been moved is still read as it last was (CR 608.2h). */
function membersFor(
  world: World,
  effect: EffectOf<'for_each'>,
  instruction: Instruction,
  scope: Scope,
): readonly Entity[] {
  if (choiceOf(effect) !== null) return partsOf(world, instruction, scope).flatMap(({ things }) => things);
  const actor = instruction.actor === NONE ? scope.controller : instruction.actor;
  return membersOf(world, effect.subject, scope, actor);
}

/** One action is taken for all of them at once (CR 608.2f), unless a round could take what the next would. */
function isAtOnce([effect, ...more]: readonly Effect[]): boolean {
  if (effect === undefined || more.length > 0 || !isSimultaneous(effect) || effect.as !== undefined) return false;
  return effect.do === 'create' || effect.do === 'damage' || subjectOf(effect) === 'each';
}

/** Where its effects name something, it stands again after each round, with the members that are left as `picks`. */
export function forEach(world: World, effect: EffectOf<'for_each'>, instruction: Instruction, scope: Scope): Round {
  const { effects } = effect;
  const { next, picks } = instruction;
  const members = picks ?? membersFor(world, effect, instruction, scope);
  spend(members.length * effects.length);
  if (isAtOnce(effects))
    return {
      todo: next,
      scope,
      events: members.flatMap((one) => together(world, effects, NONE, withEach(scope, one))),
    };
  if (namesIn(effects).length === 0)
    return { todo: members.reduceRight((rest, one) => instructions(effects, rest, one), next), scope };
  const [first, ...left] = members;
  return {
    todo: first === undefined ? next : instructions(effects, { ...instruction, picks: left }, first),
    scope: tallied(scope, effects, picks === null, first !== undefined),
  };
}
