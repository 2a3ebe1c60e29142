import type { ControlEffect, Effect } from '../ability.ts';
import type { Subject } from '../axes.ts';
import { parseMana } from '../mana.ts';
import { tokenOf } from '../tokens.ts';
import type { JsonPath } from '../violation.ts';
import type { Zone } from '../vocabulary.ts';
import { sortsOnArrival } from './arrival.ts';
import { animates } from './modification.ts';
import { isCreature, NOTHING, objectsIn, type Referent, sortOfBody, sortsOfFilter } from './referent.ts';
import { animate, bindName, follow, referentOf, type Scope } from './scope.ts';

/** An effect that does something itself. */
export type Action = Exclude<Effect, ControlEffect>;

/** Where its subject is afterwards, if it is moved. */
function destinationOf(action: Action): readonly Zone[] | null {
  switch (action.do) {
    case 'move':
      return [action.to];
    case 'sacrifice':
    case 'discard':
      return ['graveyard'];
    case 'counter':
      return [action.into?.to ?? 'graveyard'];
    case 'destroy':
      return ['battlefield', 'graveyard'];
    case 'cast':
      return ['stack'];
    case 'play':
      return ['stack', 'battlefield'];
    default:
      return null;
  }
}

function makesCreature(action: Action, scope: Scope): boolean {
  if (action.do === 'modify') return animates(action.change);
  return action.do === 'move' && isCreature(objectsIn([], ...sortsOnArrival(action.enters, [], scope)));
}

export function subjectOf(action: Action): Subject | undefined {
  return 'subject' in action ? action.subject : undefined;
}

/** What its `as` names. */
function affectedBy(action: Action, scope: Scope): Referent {
  const subject = subjectOf(action);
  if (subject !== undefined) {
    const before = referentOf(subject, scope);
    const sorts: Referent['sorts'] = makesCreature(action, scope) ? ['creature'] : before.sorts;
    return { ...before, sorts, zones: destinationOf(action) ?? before.zones };
  }
  switch (action.do) {
    case 'draw':
      return objectsIn(['hand'], 'permanent');
    case 'mill':
      return objectsIn(['graveyard'], 'permanent');
    case 'scry':
    case 'surveil':
      return objectsIn(['library', 'graveyard'], 'permanent');
    case 'search':
      return objectsIn(['library'], ...sortsOfFilter(action.for));
    case 'create':
      return objectsIn(
        ['battlefield'],
        ...sortsOnArrival(action.enters, action.token ? [sortOfBody(tokenOf(action.token))] : [], scope),
      );
    default:
      return NOTHING;
  }
}

/** The scope of the effects that follow it. */
export function afterAction(action: Action, path: JsonPath, before: Scope): Scope {
  let scope = before;
  const subject = subjectOf(action);
  const zones = destinationOf(action);
  if (subject !== undefined && makesCreature(action, scope)) scope = animate(scope, subject);
  if (subject !== undefined && zones !== null) scope = follow(scope, subject, zones);
  if (action.do === 'pay' && parseMana(action.mana).x > 0) scope = { ...scope, hasX: true };
  if (action.as === undefined) return scope;
  if (scope.taken.has(action.as)) {
    scope.report(
      'DuplicateName',
      [...path, 'as'],
      `Something else is already named "${action.as}".`,
      'Name them apart.',
    );
  }
  return bindName(scope, action.as, action.do, affectedBy(action, before));
}
