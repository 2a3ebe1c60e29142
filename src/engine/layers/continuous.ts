import type { Modification } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { Rule } from '../../language/rule.ts';
import { amountOf } from '../query/evaluate.ts';
import type { Entity } from '../state/ids.ts';
import type { ContinuousEffect, Expiry } from '../state/lasting.ts';
import { nextTimestamp, setLasting } from '../state/mutation.ts';
import { NOTHING, type Scope, withEach } from '../state/scope.ts';
import type { World } from '../world.ts';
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
    change,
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
