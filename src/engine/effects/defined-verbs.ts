// The keyword actions that the language defines. Each is followed as instructions of its own.

import type { Effect } from '../../language/ability.ts';
import { EVENT_KINDS } from '../../language/event.ts';
import type { DefinedAction } from '../../language/keyword-actions.ts';
import { definitionOf, isOwnAction, PERFORMER } from '../../language/keyword-actions.ts';
import { batch } from '../events/commit.ts';
import { amountOf, membersOf } from '../query/evaluate.ts';
import { playerBehind } from '../query/objects.ts';
import { newEvent } from '../state/event.ts';
import type { Frame } from '../state/frame.ts';
import type { Entity } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import { binding, causeOf, copyScope, NOTHING, withBinding } from '../state/scope.ts';
import type { World } from '../world.ts';
import { effectsFrame } from './instructions.ts';
import type { Part } from './operands.ts';
import { choiceOf } from './operands.ts';

const PERFORMERS = 'all who perform';

const definitions = memoised(definitionOf);

function performance(world: World, effect: DefinedAction, { actor, scope }: Part, thing: Entity, x: number): Frame[] {
  const player = isOwnAction(effect) ? playerBehind(world, thing) : actor;
  const own = copyScope(withBinding(scope, binding(PERFORMER, thing === NONE ? NOTHING : [thing])));
  own.controller = player;
  own.x = x;
  const event = EVENT_KINDS.find((kind) => kind === effect.do);
  const done = event === undefined ? NOTHING : [batch([newEvent(event, thing, player, causeOf(scope), x)])];
  return [effectsFrame(definitions(effect), own), ...done];
}

export function perform(world: World, effect: DefinedAction, part: Part): Frame[] {
  const { scope, things } = part;
  const amount = 'amount' in effect ? amountOf(world, effect.amount ?? 1, scope) : 1;
  if (effect.do === 'investigate')
    return Array.from({ length: Math.min(amount, world.state.limits.steps) }, () =>
      performance(world, effect, part, NONE, 1),
    ).flat();
  if (!('subject' in effect)) return performance(world, effect, part, NONE, amount);
  // A permanent that has gone still explores or connives (CR 701.44c, 701.50c).
  const members = isOwnAction(effect) && choiceOf(effect) === null ? membersOf(world, effect.subject, scope) : things;
  if (isOwnAction(effect) && members.length > 1) {
    const one = { do: effect.do, subject: 'each', ...('amount' in effect && { amount }) } as const;
    const rounds: Effect = { do: 'for_each', subject: { ref: PERFORMERS }, effects: [one] };
    return [effectsFrame([rounds], withBinding(scope, binding(PERFORMERS, members)))];
  }
  return members.flatMap((thing) => performance(world, effect, part, thing, amount));
}
