import type { Arrival, Destination } from '../ability.ts';
import type { JsonPath } from '../violation.ts';
import { checkCount, checkSubject } from './axes.ts';
import { checkToken } from './body.ts';
import { checkCounterPlaced } from './excluded.ts';
import { checkCounterKind } from './filter-words.ts';
import { members } from './members.ts';
import { animates, checkModification } from './modification.ts';
import { NEEDS, objectsIn, type Sort, sortOfBody } from './referent.ts';
import { referentOf, type Scope } from './scope.ts';

export function checkDestination(destination: Destination, path: JsonPath, scope: Scope): void {
  if (destination.depth !== undefined && destination.position !== 'top')
    scope.report('MalformedEffect', [...path, 'depth'], '"depth" counts from the top.', 'Add "position": "top".');
  for (const field of ['position', 'random_order'] as const) {
    if (destination[field] === undefined || destination.to === 'library') continue;
    scope.report(
      'MalformedEffect',
      [...path, field],
      `"${field}" is about a library.`,
      'Leave it out, or change "to".',
    );
  }
}

/** What an object of these sorts is written as once it has entered like this. */
export function sortsOnArrival(arrival: Arrival | undefined, sorts: readonly Sort[], scope: Scope): readonly Sort[] {
  if ([arrival?.change, arrival?.except].some((change) => change !== undefined && animates(change)))
    return ['creature'];
  if (arrival?.face_down !== undefined) return [sortOfBody(arrival.face_down)];
  return arrival?.copy === undefined ? sorts : referentOf(arrival.copy, scope).sorts;
}

/** `sorts` are those of what enters. */
export function checkArrival(
  arrival: Arrival | undefined,
  sorts: readonly Sort[],
  path: JsonPath,
  scope: Scope,
  mayChooseCopy = false,
): void {
  if (arrival === undefined) return;
  if (Object.keys(arrival).length === 0) {
    scope.report('MalformedEffect', path, '"enters" says nothing about how it enters.', 'Fill it in, or leave it out.');
  }
  if (arrival.controller !== 'owner') checkSubject(arrival.controller, [...path, 'controller'], scope, NEEDS.players);
  for (const [{ counter, amount }, at] of members(arrival.counters, [...path, 'counters'])) {
    checkCounterKind(counter, [...at, 'counter'], scope);
    checkCounterPlaced(counter, [...at, 'counter'], scope);
    checkCount(amount, [...at, 'amount'], scope);
  }
  checkSubject(arrival.copy, [...path, 'copy'], scope, { ...NEEDS.objects, choice: mayChooseCopy });
  const { copy, change, except, attacking } = arrival;
  checkSubject(arrival.attached_to, [...path, 'attached_to'], scope, NEEDS.permanentsOrPlayers);
  if (attacking !== true) checkSubject(attacking, [...path, 'attacking'], scope, NEEDS.anything);
  if (except !== undefined) {
    checkModification(except, objectsIn(['battlefield'], 'creature'), [...path, 'except'], scope);
    const stray = (['copy', 'controller', 'power', 'toughness', 'switch', 'rules'] as const).find(
      (field) => except[field] !== undefined,
    );
    if (copy === undefined || stray !== undefined)
      scope.report(
        'MalformedEffect',
        [...path, 'except'],
        'An exception changes the copiable values of a copy.',
        stray ? `Leave "${stray}" out.` : 'Add "copy".',
      );
  }
  if (typeof copy === 'object' && 'choose' in copy && (copy.count ?? copy.by) !== undefined) {
    const message = 'Its controller chooses one object to copy.';
    scope.report('MalformedEffect', [...path, 'copy'], message, 'Leave out "count" and "by". "You may" is "optional".');
  }
  if (change !== undefined) {
    checkModification(
      change,
      objectsIn(['battlefield'], ...sortsOnArrival(arrival, sorts, scope)),
      [...path, 'change'],
      scope,
    );
  }
  if (arrival.face_down === undefined) return;
  checkToken(arrival.face_down, [...path, 'face_down'], scope);
  if (arrival.copy !== undefined || arrival.transformed) {
    const message = 'A face-down permanent has no other characteristics (CR 708.2).';
    scope.report('MalformedEffect', [...path, 'face_down'], message, 'Leave out "copy" and "transformed".');
  }
}
