import type { Context } from '../../engine/index.ts';
import type { JsonPath } from '../../language/violation.ts';
import type { Entry } from '../schema/entry.ts';
import { objectIfAny, type Roster, referTo, referToEach, referToObject, seatIfAny } from './roster.ts';

type WrittenContext = Pick<Entry, 'source' | 'x' | 'each' | 'event' | 'names' | 'follows'>;

export function contextFrom(roster: Roster, written: WrittenContext, path: JsonPath): Context {
  const { source, x, each, event, names, follows } = written;
  return {
    source: objectIfAny(roster, source, [...path, 'source']),
    x,
    each: each === undefined ? undefined : referTo(roster, each, [...path, 'each']),
    event: event && {
      subjects: referToEach(roster, event.subject, [...path, 'event', 'subject']),
      player: seatIfAny(roster, event.player, [...path, 'event', 'player']),
      source: event.source === undefined ? undefined : referTo(roster, event.source, [...path, 'event', 'source']),
      amount: event.amount ?? 0,
    },
    names: names?.map(([name, { members, amount = members.length }]) => ({
      name,
      members: referToEach(roster, members, [...path, 'names', name]),
      amount,
    })),
    follows: follows?.map((reference) => referToObject(roster, reference, [...path, 'follows'])),
  };
}
