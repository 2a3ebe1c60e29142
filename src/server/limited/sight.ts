// What each visitor may see of an event. It is built field by field, so nothing is sent by oversight.
import type { Catalog } from '../../catalog/catalog.ts';
import { DECK_SIZE } from '../../limited/building.ts';
import { type Draft, PASSES, packFor, packsWaiting, picksOf, placeOf } from '../../limited/draft.ts';
import { compareStandings, standingsOf } from '../../limited/standings.ts';
import { roundsFor } from '../../limited/swiss.ts';
import type { OwnEntry, WireEvent } from '../../protocol/wire/limited.ts';
import { basicNames } from './decks.ts';
import { isAwaited, mayWatch } from './progress.ts';
import { type EventRecord, entrantAt, hostOf, isPlaying, poolOf, unfinishedMatchOf } from './record.ts';

export function eventFor(record: EventRecord, connected: ReadonlySet<number>): WireEvent {
  const { id, options, setName, stage, seats, draft, rounds } = record;
  const standings = standingsOf(seats.length, rounds.flat());
  return {
    id,
    options,
    setName,
    customSet: record.customSet,
    stage: stage === 'closed' ? 'finished' : stage,
    host: hostOf(record),
    seats: seats.map(({ kind, name, hasDropped }, seat) => ({
      kind,
      name,
      isConnected: connected.has(seat),
      hasDropped,
      isAwaited: isAwaited(record, seat),
      packs: draft === null ? 0 : packsWaiting(draft, seat),
    })),
    roundCount: roundsFor(seats.length),
    rounds: rounds.map((matches) =>
      matches.map(({ players, result }) => ({
        players: [...players],
        result: result && { winner: result.winner, wins: [...result.wins], draws: result.draws },
      })),
    ),
    standings: standings.map((standing) => ({
      ...standing,
      rank: 1 + standings.findIndex((other) => compareStandings(other, standing) === 0),
    })),
  };
}

function packAt(draft: Draft, seat: number): OwnEntry['pack'] {
  const { round, pick } = placeOf(draft, seat);
  const passes = PASSES[round];
  const cards = packFor(draft, seat);
  if (passes === undefined) return null;
  return { number: picksOf(draft, seat).length, round: round + 1, pick: pick + 1, passes, cards: cards && [...cards] };
}

export function entryFor(
  record: EventRecord,
  seat: number,
  catalog: Catalog,
  watchable: OwnEntry['watchable'],
): OwnEntry {
  const own = entrantAt(record, seat);
  return {
    seat,
    inviteKey: record.inviteKey,
    pack: record.draft !== null && isPlaying(own) ? packAt(record.draft, seat) : null,
    pool: [...poolOf(record, seat)],
    deck: [...own.deck],
    basics: basicNames(catalog),
    leastCards: DECK_SIZE,
    isReady: own.isReady,
    table: isPlaying(own) ? (unfinishedMatchOf(record, seat)?.table ?? null) : null,
    watchable: mayWatch(record, seat) ? watchable : [],
  };
}
