// What has happened earlier in the turn.
import type { PlacedEvent } from '../../engine/index.ts';
import type { JsonPath } from '../../language/violation.ts';
import { malformed } from '../failure.ts';
import type { EarlierEvent } from '../schema/underway.ts';
import { originalOf } from './identity.ts';
import { checkSeat, type Roster, referTo, seatIfAny } from './roster.ts';

export function eventOf(roster: Roster, written: EarlierEvent, path: JsonPath): PlacedEvent {
  const { event, subject, source, player, token, was, ...rest } = written;
  const [who, what] = (['subject', 'source'] as const).map((role) => {
    const reference = written[role];
    return reference === undefined ? undefined : referTo(roster, reference, [...path, role]);
  });
  if (rest.to !== undefined && who !== undefined && 'seat' in who)
    throw malformed([...path, 'subject'], 'A player cannot change zones.');
  const face = originalOf(roster.catalog, was?.copy_of, [...path, 'was', 'copy_of']);
  return {
    ...rest,
    was: was && face && { controller: checkSeat(roster, was.controller, [...path, 'was', 'controller']), face },
    kind: event,
    subject: who,
    source: what,
    player: seatIfAny(roster, player, [...path, 'player']),
    token: originalOf(roster.catalog, token, [...path, 'token']),
  };
}
