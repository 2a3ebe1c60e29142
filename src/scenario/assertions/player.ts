import type { ObjectId, PlayerView } from '../../engine/index.ts';
import { denotes, matching, nameOf, namesExactly, namesOf, type Sight, tallied } from '../references.ts';
import type { PlayerExpectation } from '../schema/expectation.ts';
import { SEAT_ZONES, type SeatZone } from '../schema/position.ts';
import { lettersOf, wordOfLetter } from '../steps/mana.ts';
import { equal, type Mismatch, sameCounters, sameSet, unless } from './mismatch.ts';

function contentsOf({ view }: Sight, player: PlayerView, zone: SeatZone): readonly ObjectId[] {
  if (zone === 'battlefield') return view.battlefield.filter((id) => view.objects[id]?.controller === player.seat);
  if (zone === 'exile') return view.exile.filter((id) => view.objects[id]?.owner === player.seat);
  return zone === 'library' ? player.library.map(({ id }) => id) : player[zone];
}

function zoneMismatches(
  sight: Sight,
  zone: SeatZone,
  wanted: PlayerExpectation[SeatZone],
  ids: readonly ObjectId[],
): Mismatch[] {
  if (typeof wanted !== 'object') return equal(zone, wanted, ids.length);
  if (zone !== 'library') {
    const found = tallied(ids.map((id) => nameOf(sight, id)).sort());
    return unless(namesExactly(sight, wanted, ids), [zone], tallied(wanted.toSorted()), found);
  }
  const holds = wanted.length === ids.length && ids.every((id, depth) => denotes(sight, wanted[depth] ?? '', id));
  return unless(holds, [zone], tallied(wanted), namesOf(sight, ids));
}

function poolMismatches(wanted: PlayerExpectation['pool'], { pool }: PlayerView): Mismatch[] {
  if (typeof wanted !== 'object') return equal('pool', wanted, pool.length);
  const expected = tallied(wanted.flatMap(lettersOf).map(wordOfLetter).sort());
  const found = tallied(pool.map(wordOfLetter).sort());
  return unless(expected.join() === found.join(), ['pool'], expected, found);
}

export function playerMismatches(sight: Sight, player: PlayerView, wanted: PlayerExpectation): Mismatch[] {
  const permanents = contentsOf(sight, player, 'battlefield');
  return [
    ...equal('life', wanted.life, player.life),
    ...equal('lost', wanted.lost, player.lost),
    ...sameCounters(wanted.counters, player.counters),
    ...SEAT_ZONES.flatMap((zone) => zoneMismatches(sight, zone, wanted[zone], contentsOf(sight, player, zone))),
    ...(wanted.controls ?? []).flatMap(([name, count]) => {
      const found = matching(sight, name, permanents).length;
      return unless(found === count, ['controls', name], count, found);
    }),
    ...poolMismatches(wanted.pool, player),
    ...sameSet('titles', wanted.titles, player.titles),
  ];
}
