import type { Arrival, Destination } from '../ability.ts';
import type { JsonPath } from '../violation.ts';
import { checkCount, checkSubject } from './axes.ts';
import { checkToken } from './body.ts';
import { members } from './members.ts';
import { NEEDS } from './referent.ts';
import type { Scope } from './scope.ts';

export function checkDestination(destination: Destination, path: JsonPath, scope: Scope): void {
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

export function checkArrival(arrival: Arrival | undefined, path: JsonPath, scope: Scope, mayChooseCopy = false): void {
  if (arrival === undefined) return;
  if (Object.keys(arrival).length === 0) {
    scope.report('MalformedEffect', path, '"enters" says nothing about how it enters.', 'Fill it in, or leave it out.');
  }
  if (arrival.under !== 'owner') checkSubject(arrival.under, [...path, 'under'], scope, NEEDS.players);
  for (const [{ amount }, at] of members(arrival.counters, [...path, 'counters']))
    checkCount(amount, [...at, 'amount'], scope);
  checkSubject(arrival.copy, [...path, 'copy'], scope, { ...NEEDS.objects, choice: mayChooseCopy });
  if (arrival.face_down === undefined) return;
  checkToken(arrival.face_down, [...path, 'face_down'], scope);
  if (arrival.copy !== undefined || arrival.transformed) {
    const message = 'A face-down permanent has no other characteristics (CR 708.2).';
    scope.report('MalformedEffect', [...path, 'face_down'], message, 'Leave out "copy" and "transformed".');
  }
}
