// "For each" and "repeat this process". Each round names its own results, and afterwards a name covers all the rounds.

import type { Effect, EffectOf } from '../../language/ability.ts';
import { isOwnAction } from '../../language/keyword-actions.ts';
import { hasWord } from '../../language/nodes.ts';
import { asking, group, select } from '../decision/ask.ts';
import { holds, membersOf } from '../query/evaluate.ts';
import { isPermanent, playerBehind } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { spend } from '../state/effort.ts';
import type { GameEvent } from '../state/event.ts';
import type { Instruction } from '../state/frame.ts';
import { type Entity, isSeat, NONE } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import {
  type Binding,
  binding,
  bindingOf,
  causeOf,
  NOTHING,
  type Scope,
  withBinding,
  withDiverted,
  withEach,
} from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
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
  const bound = {
    ...binding(name, [...earlier.entities, ...latest.entities]),
    results: [...earlier.results, ...latest.results],
    amount: earlier.amount + latest.amount,
  };
  return withDiverted(bound, (earlier.diverted ?? 0) + (latest.diverted ?? 0));
}

/** Before the first round, nothing has been named. */
function cleared(before: Scope, effects: readonly Effect[]): Scope {
  const names = namesIn(effects).flatMap((name) => [name, totalOf(name)]);
  return names.reduce((scope, name) => withBinding(scope, binding(name, NOTHING)), before);
}

/** Adds what the last round named to the totals, which take over its names once no round is left. */
function tallied(before: Scope, effects: readonly Effect[], goesOn: boolean): Scope {
  return namesIn(effects).reduce((scope, name) => {
    const kept = goesOn ? totalOf(name) : name;
    return withBinding(scope, joined(kept, bindingOf(scope, totalOf(name)), bindingOf(scope, name)));
  }, before);
}

/** The instruction stands again at the end of each round, where its empty `picks` tell it from the start. */
export function repeatProcess(world: World, effect: EffectOf<'repeat'>, instruction: Instruction, scope: Scope): Round {
  const { next, each, picks } = instruction;
  const goesOn = picks === null || holds(world, effect.while, scope);
  return {
    todo: goesOn ? instructions(effect.effects, { ...instruction, picks: NOTHING }, each) : next,
    scope: picks === null ? cleared(scope, effect.effects) : tallied(scope, effect.effects, goesOn),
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

/** What one round finds may depend on those before it. */
const takesTurns = memoised((effects: readonly Effect[]) => namesIn(effects).length > 0 || effects.some(isOwnAction));

/** By turn order, and among one player's by choice (CR 608.2f, 701.44d, 701.50d). */
function nextOf(
  world: World,
  effects: readonly Effect[],
  members: readonly Entity[],
  scope: Scope,
): Entity | undefined {
  const [effect] = effects;
  if (effect === undefined || members.length < 2 || !hasWord(effects, 'each')) return members[0];
  const holders = members.map((member) => playerBehind(world, member));
  const seat = inTurnOrder(world.state).find((each) => holders.includes(each)) ?? NONE;
  const theirs = members.filter((_, index) => holders[index] === seat);
  const open = theirs.filter((member) => isSeat(member) || isPermanent(objectOf(world.state, member)));
  const who = asking(world, isOwnAction(effect) ? seat : scope.controller, causeOf(scope), effect);
  // An explorer that has left cannot be pointed at, so picking none stands for it.
  const gone = theirs.find((member) => !open.includes(member));
  const least = isOwnAction(effect) && gone !== undefined ? 0 : 1;
  return select(who, 'next', group(open, least, 1))[0] ?? gone ?? members[0];
}

/** Where its rounds take turns, it stands again before each, with the members that are left as `picks`. */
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
  if (!takesTurns(effects))
    return { todo: members.reduceRight((rest, one) => instructions(effects, rest, one), next), scope };
  // Picking the members at random changes the game, so the first question waits for another run of the frame.
  if (picks === null) return { todo: { ...instruction, picks: members }, scope: cleared(scope, effects) };
  const first = nextOf(world, effects, members, scope);
  const left = members.filter((member) => member !== first);
  return {
    todo: first === undefined ? next : instructions(effects, { ...instruction, picks: left }, first),
    scope: tallied(scope, effects, first !== undefined),
  };
}
