import type { Modification } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { Rule } from '../../language/rule.ts';
import { amountOf } from '../query/evaluate.ts';
import { choicesIn } from '../query/objects.ts';
import type { Entity, ObjectId } from '../state/ids.ts';
import type { ContinuousEffect, Expiry, Lasting } from '../state/lasting.ts';
import { nextTimestamp, setLasting } from '../state/mutation.ts';
import { NOTHING, type Scope, withEach } from '../state/scope.ts';
import type { World } from '../world.ts';
import { withColor } from './modify.ts';
import { readValues, variesByMember } from './values.ts';

function withAmountRead(world: World, rule: Rule, scope: Scope): Rule {
  return rule.rule === 'cost_change' ? { rule: rule.rule, generic: amountOf(world, rule.generic, scope) } : rule;
}

/** One effect with one timestamp (CR 613.7b). Its members and its amounts are fixed now (CR 611.2c, 608.2h). */
export function beginContinuousEffect(
  world: World,
  change: Modification,
  members: readonly Entity[],
  reach: Selection | null,
  expiry: Expiry,
  scope: Scope,
): void {
  const timestamp = nextTimestamp(world.state);
  const rules = change.rules?.map((rule) => withAmountRead(world, rule, scope)) ?? NOTHING;
  const effect = (on: readonly Entity[], read: Scope, isFirst: boolean): ContinuousEffect => ({
    kind: 'continuous',
    timestamp,
    scope,
    expiry,
    change: withColor(change, () => choicesIn(world, scope).color),
    values: readValues(world, change, read),
    rules: isFirst || reach === null ? rules : NOTHING,
    members: on,
    reach,
  });
  const effects =
    members.length > 0 && variesByMember(change)
      ? members.map((member, index) => effect([member], withEach(scope, member), index === 0))
      : [effect(members, scope, true)];
  setLasting(world, [...world.state.lasting, ...effects]);
}

/** An effect that gives a card or a spell an ability goes on applying to the spell or the permanent (CR 400.7a, 400.7g). */
export function carryGrants(world: World, from: ObjectId, to: ObjectId): void {
  const follows = (lasting: Lasting): lasting is ContinuousEffect =>
    lasting.kind === 'continuous' && lasting.change.gain !== undefined && lasting.members.includes(from);
  const { lasting } = world.state;
  if (lasting.some(follows))
    setLasting(
      world,
      lasting.map((each) => (follows(each) ? { ...each, members: [...each.members, to] } : each)),
    );
}
