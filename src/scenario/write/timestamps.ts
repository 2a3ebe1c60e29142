// Which timestamps a file has to give, because its own order would be wrong.
import type { Counters, PlacedEffect, PlacedObject } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import { shownFace } from '../underway/faces.ts';

type Timed = PlacedObject | PlacedEffect | Counters[number];

/** The count of an entry of `counterTimes` is a timestamp. */
function timeOf(timed: Timed): number | undefined {
  return 'count' in timed ? timed.count : timed.timestamp;
}

function abilitiesOf(object: PlacedObject): readonly Ability[] {
  return shownFace(object).abilities ?? [];
}

function isOrderedByTime({ zone }: PlacedObject, ability: Ability): boolean {
  if (typeof ability === 'string' || (ability.kind !== 'static' && ability.kind !== 'replacement')) return false;
  if (ability.kind === 'static' && ability.defining) return false;
  if (ability.kind === 'replacement' && ability.when.subject === 'this' && ability.when.to === 'battlefield')
    return false;
  return ability.zone === undefined ? zone === 'battlefield' || zone === 'command' : ability.zone === zone;
}

/** An ability that is granted is as late as the later of its object and its grant (CR 613.7a). */
function grantsStatic(ability: Ability): boolean {
  const gained = typeof ability === 'object' && ability.kind === 'static' ? ability.change.gain : undefined;
  return gained?.some((each) => typeof each === 'object' && each.kind === 'static') ?? false;
}

/**
 * `objects` are in the order in which a reader times them. The numbers are ranks, and tell nothing else. A keyword
 * counter needs one only if abilities can be lost.
 */
export function timestampsFor(
  objects: readonly PlacedObject[],
  effects: readonly PlacedEffect[],
  isAnyLost: boolean,
): Map<Timed, number> {
  const permanents = objects.filter(({ zone }) => zone === 'battlefield');
  const isAnyGranted = permanents.some((object) => abilitiesOf(object).some(grantsStatic));
  const listed: Timed[] = [
    ...objects.filter(
      (object) =>
        (isAnyGranted && object.zone === 'battlefield') ||
        abilitiesOf(object).some((each) => isOrderedByTime(object, each)),
    ),
    ...effects,
    ...(isAnyLost ? permanents.flatMap(({ counterTimes = [] }) => counterTimes) : []),
  ].filter((each) => timeOf(each) !== undefined);
  const inTime = listed.toSorted((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0));
  const firstLate = inTime.findIndex(
    (each, rank) => 'count' in each || listed.indexOf(each) < listed.indexOf(inTime[rank - 1] ?? each),
  );
  return new Map(firstLate < 0 ? [] : inTime.slice(firstLate).map((each, rank) => [each, rank + 1]));
}
