// The verbs that leave something behind: continuous effects, replacement effects, delayed triggers and emblems.
import type { Ability, Effect, EffectOf, Modification, TriggeredAbility } from '../../language/ability.ts';
import type { Selection, Subject } from '../../language/axes.ts';
import { expiryOf } from '../events/expiry.ts';
import { trigger } from '../events/triggers.ts';
import { beginContinuousEffect } from '../layers/continuous.ts';
import { amountOf, includes } from '../query/evaluate.ts';
import { controllerOf } from '../query/objects.ts';
import { printedOn } from '../state/characteristics.ts';
import { newEvent } from '../state/event.ts';
import { type Entity, NONE } from '../state/ids.ts';
import type { Expiry } from '../state/lasting.ts';
import { memoised } from '../state/memo.ts';
import { addLasting, addObject, newPiece, nextTimestamp } from '../state/mutation.ts';
import { copyScope, newScope, type Scope, withEach } from '../state/scope.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { pairOf } from './event-verbs.ts';
import { fixedForEvents, fixedForRules } from './fixing.ts';
import { type Part, playersIn } from './operands.ts';

export function modify(world: World, { subject, change, until }: EffectOf<'modify'>, part: Part): void {
  const { things } = part;
  const reach = change.rules !== undefined && typeof subject !== 'string' && 'class' in subject ? subject.class : null;
  const scope = change.rules === undefined ? part.scope : fixedForRules(world, change.rules, reach, part.scope);
  const begin = (members: readonly Entity[], among: Selection | null, expiry: Expiry | null): void => {
    if (expiry !== null && (members.length > 0 || among !== null))
      beginContinuousEffect(world, change, members, among, expiry, scope);
  };
  if (typeof until === 'string') begin(things, reach, expiryOf(world, until, scope));
  else if ('next_turn_of' in until)
    for (const seat of playersIn(world, until.next_turn_of, scope)) begin(things, reach, { at: 'next_turn', of: seat });
  else if (things.length > 0 && things.every((thing) => isControllerOf(world, until.next_untap_of, thing, scope))) {
    // "Its controller's next untap step" goes with the permanent, whoever controls it by then.
    for (const thing of things) begin([thing], null, { at: 'next_untap', of: thing });
  } else
    for (const seat of playersIn(world, until.next_untap_of, scope))
      begin(things, reach, { at: 'next_untap', of: seat });
}

function isControllerOf(world: World, who: Subject, thing: Entity, scope: Scope): boolean {
  return (
    typeof who !== 'string' &&
    'controller_of' in who &&
    includes(world, who.controller_of, thing, withEach(scope, thing))
  );
}

const GAIN_CONTROL: Modification = { controller: 'you' };

/** CR 701.12b */
export function exchangeControl(world: World, effect: EffectOf<'exchange_control'>, part: Part): void {
  const pair = pairOf(world, effect, part);
  if (pair === null) return;
  const [first, second] = [controllerOf(world, pair[0]), controllerOf(world, pair[1])];
  if (first === second) return;
  const expiry = { at: 'indefinitely', of: NONE } as const;
  beginContinuousEffect(world, GAIN_CONTROL, [pair[0].id], null, expiry, newScope(part.scope.source, second, 0));
  beginContinuousEffect(world, GAIN_CONTROL, [pair[1].id], null, expiry, newScope(part.scope.source, first, 0));
}

const emblemWith = memoised((abilities: readonly Ability[]) => printedOn({ name: 'Emblem', types: [], abilities }));

/** CR 114.2 */
export function giveEmblem(world: World, { abilities }: EffectOf<'emblem'>, { actor, scope }: Part): void {
  const { id } = addObject(world, newPiece(world.state, 'emblem', actor, emblemWith(abilities)), 'command');
  if (world.log !== null) record(world, [newEvent('emblem', id, actor, scope.source)]);
}

export function beginReplacement(world: World, replacement: EffectOf<'replace'>, scope: Scope): void {
  const expiry = expiryOf(world, replacement.until, scope);
  const shield = replacement.shield === undefined ? null : amountOf(world, replacement.shield, scope);
  if (expiry === null || (shield !== null && shield <= 0)) return;
  const timestamp = nextTimestamp(world.state);
  addLasting(world, {
    kind: 'replacement',
    timestamp,
    scope: fixedForEvents(world, replacement.when, scope),
    expiry,
    replacement,
    once: replacement.once ?? false,
    shield,
  });
}

export function delay(world: World, { when, effects, until, repeats }: EffectOf<'delay'>, scope: Scope): void {
  const expiry = expiryOf(world, until, scope);
  if (expiry === null) return;
  const ability: TriggeredAbility = { kind: 'triggered', when, effects };
  const own = copyScope(fixedForEvents(world, when, scope));
  own.since = nextTimestamp(world.state);
  addLasting(world, { kind: 'delayed', timestamp: own.since, scope: own, expiry, ability, repeats: repeats ?? false });
}

/** CR 603.12 */
export function triggerReflexively(
  world: World,
  effects: readonly Effect[],
  scope: Scope,
  subject: Entity = NONE,
): void {
  const own = copyScope(scope);
  own.since = 0;
  if (subject !== NONE)
    own.occasion = { subjects: [subject], player: scope.controller, source: scope.source, amount: 1 };
  trigger(world, { kind: 'triggered', when: [], effects }, own);
}
