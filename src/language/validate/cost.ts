import type { Cost } from '../ability.ts';
import { parseMana } from '../mana.ts';
import type { JsonPath } from '../violation.ts';
import { checkAction, checkPaidMana } from './action.ts';
import { members } from './members.ts';
import { subjectOf } from './outcome.ts';
import { referentOf, type Scope } from './scope.ts';

export function hasX(cost: Cost): boolean {
  return cost.mana !== undefined && parseMana(cost.mana).x > 0;
}

/** A `payment` is one that a resolving ability asks for, as ward does. */
export type CostUse = 'activation' | 'casting' | 'payment';

/** Returns the scope once it is paid. */
export function checkCost(cost: Cost, use: CostUse, path: JsonPath, scope: Scope): Scope {
  if ((cost.mana ?? cost.tap ?? cost.loyalty ?? cost.actions) === undefined) {
    scope.report('MalformedCost', path, 'This cost is empty.', 'A free ability costs { "mana": "{0}" }.');
  }
  if (use === 'payment') checkPaidMana(cost.mana, [...path, 'mana'], scope);
  const isOnPermanent = use === 'activation' && referentOf('this', scope).zones.includes('battlefield');
  for (const field of ['tap', 'loyalty'] as const) {
    if (cost[field] === undefined || isOnPermanent) continue;
    const message = `"${field}" is paid only to activate an ability of a permanent.`;
    scope.report('MalformedCost', [...path, field], message, 'Other costs are written as "actions".');
  }
  if (hasX(cost) && !scope.hasX) {
    const hint = 'X is chosen for a mana cost or an activation cost.';
    scope.report('MeaninglessAmount', [...path, 'mana'], 'Nothing gives this {X} a value.', hint);
  }
  let paid = scope;
  for (const [action, at] of members(cost.actions, [...path, 'actions'])) {
    if (action.who !== undefined) {
      scope.report('MalformedCost', [...at, 'who'], 'A cost is paid by the player who owes it.', 'Leave "who" out.');
    }
    const subject = subjectOf(action);
    if (typeof subject === 'object' && 'by' in subject && subject.by !== 'random') {
      scope.report(
        'MalformedCost',
        [...at, 'subject', 'by'],
        'The player who pays chooses how.',
        'Leave "by" out, or write "random".',
      );
    }
    paid = { ...checkAction(action, at, { ...paid, isCost: use !== 'payment' }), isCost: false };
  }
  return paid;
}
