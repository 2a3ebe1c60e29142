// Where the matches of a round are played: at a table if a person is in it, and otherwise on a thread.

import type { Result } from '../../limited/standings.ts';
import type { OwnEntry } from '../../protocol/wire/limited.ts';
import type { House } from '../house.ts';
import { engineLimits } from '../limits.ts';
import type { Pairing, Rooms } from '../room/rooms.ts';
import { tableDeck } from './decks.ts';
import type { PlayMatch } from './match-pool.ts';
import { mayWatch } from './progress.ts';
import { type EventRecord, entrantAt, type Match, unfinishedMatches, unfinishedMatchOf } from './record.ts';
import type { Sets } from './sets.ts';
import type { Stock } from './stock.ts';

export interface Venue {
  readonly house: House;
  readonly rooms: Rooms;
  readonly sets: Sets;
  readonly playMatch: PlayMatch;
}

function bySeat({ players }: Match, { winner, wins, draws }: Result): Result {
  return { winner: winner === null ? null : (players[winner] ?? null), wins, draws };
}

function pairingOf(record: EventRecord, { players }: Match, table: string, { catalog, pins }: Stock): Pairing {
  const { kind, bestOf } = record.options;
  const seats = players.map((seat): Pairing['seats'][number] => {
    const own = entrantAt(record, seat);
    const { name, tokenHash } = own;
    return {
      name,
      occupant:
        tokenHash === null || own.kind === 'bot' ? { kind: 'bot', bot: 'heuristic' } : { kind: 'person', tokenHash },
      deck: tableDeck(own, kind === 'draft' ? 'Draft deck' : 'Sealed deck', catalog),
    };
  });
  return {
    id: table,
    event: record.id,
    customSet: record.customSet,
    pins,
    seats,
    options: { format: 'limited', bestOf },
  };
}

/** Brings a table into line with the event, and gives its result if it has one. Each step can be done again. */
export async function tendTable(
  venue: Venue,
  record: EventRecord,
  match: Match,
  table: string,
): Promise<Result | null> {
  const { rooms, sets } = venue;
  const before = await rooms.matchAt(table);
  if (before?.isOver) return bySeat(match, before);
  if (before === null) await rooms.openMatch(pairingOf(record, match, table, await sets.stockOf(record)));
  for (const [place, seat] of match.players.entries()) {
    const { kind, tokenHash, hasDropped } = entrantAt(record, seat);
    if (hasDropped) await rooms.forfeit(table, place);
    else if (kind === 'bot' && tokenHash !== null) await rooms.handToBot(table, place);
  }
  const standing = await rooms.matchAt(table);
  return standing?.isOver ? bySeat(match, standing) : null;
}

/** Empty while nobody may watch. */
export async function watchableMatches({ rooms }: Venue, record: EventRecord): Promise<OwnEntry['watchable']> {
  if (!record.seats.some((_, seat) => mayWatch(record, seat))) return [];
  const found = unfinishedMatches(record).map(async ({ players, table }) => {
    const standing = table === null ? null : await rooms.matchAt(table);
    return standing === null ? [] : [{ players: [...players], table: standing.table, watchKey: standing.watchKey }];
  });
  return (await Promise.all(found)).flat();
}

export async function isAtTable({ rooms }: Venue, record: EventRecord, seat: number): Promise<boolean> {
  const { table = null, players = [] } = unfinishedMatchOf(record, seat) ?? {};
  return table !== null && (await rooms.presenceAt([table]))(table).seats.has(players.indexOf(seat));
}

export async function playBots({ house, sets, playMatch }: Venue, record: EventRecord, match: Match): Promise<Result> {
  const { catalog } = await sets.stockOf(record);
  const decks = match.players.map((seat) => entrantAt(record, seat).deck.map((name) => catalog.get(name)));
  const seed = house.chance(`match ${match.players.join(' ')}`);
  const toPlay = { decks, bestOf: record.options.bestOf, seed, limits: engineLimits(house.limits) };
  return bySeat(match, await playMatch(toPlay, { party: record.id }));
}

/** No two players meet twice, so they name the match. Its first result stands. */
export function enterResult(record: EventRecord, { players }: Match, result: Result): void {
  const match = record.rounds.flat().find((each) => each.players.join() === players.join());
  if (match !== undefined) match.result ??= result;
}
