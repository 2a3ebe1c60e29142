import type { Condition } from '../axes.ts';
import { isCreature, objectsIn, sortsOfFilter } from './referent.ts';
import { animate, keyOf, type Scope } from './scope.ts';

/** The scope in which a condition holds: "as long as enchanted permanent is a creature" writes it as one. */
export function assuming(condition: Condition | undefined, scope: Scope): Scope {
  if (condition === undefined) return scope;
  if ('all_of' in condition) return condition.all_of.reduce((narrowed, part) => assuming(part, narrowed), scope);
  if (!('matches' in condition) || !scope.known.has(keyOf(condition.subject))) return scope;
  return isCreature(objectsIn([], ...sortsOfFilter(condition.matches))) ? animate(scope, condition.subject) : scope;
}
