// What follows by itself from a change: bots pick and build, and rounds are paired.
import type { Catalog } from '../../catalog/catalog.ts';
import { DECK_SIZE } from '../../limited/building.ts';
import { type Draft, isDrafted, packFor, picksOf, withAutomaticPicks } from '../../limited/draft.ts';
import { botPicker } from '../../limited/picking.ts';
import { standingsOf } from '../../limited/standings.ts';
import { pairRound, roundsFor } from '../../limited/swiss.ts';
import { suggested } from './decks.ts';
import { type EventRecord, entrantAt, isPlaying, type Match, unfinishedMatches, unfinishedMatchOf } from './record.ts';

function draftOn(record: EventRecord, from: Draft, catalog: Catalog): void {
  const pickers = record.seats.map((each) => (isPlaying(each) ? null : botPicker(catalog)));
  const draft = withAutomaticPicks(from, pickers);
  record.draft = draft;
  if (!isDrafted(draft)) return;
  for (const [seat, each] of record.seats.entries()) each.pool = picksOf(draft, seat);
  record.stage = 'playing';
  record.draft = null;
}

function matchOf(record: EventRecord, players: readonly number[]): Match {
  const [first] = players;
  if (players.length === 1 && first !== undefined)
    return { players, table: null, result: { winner: first, wins: [Math.ceil(record.options.bestOf / 2)], draws: 0 } };
  const hasPerson = players.some((seat) => isPlaying(entrantAt(record, seat)));
  return { players, table: hasPerson ? `${record.id}-${record.rounds.length + 1}-${first}` : null, result: null };
}

function hasMoreRounds({ rounds, seats }: EventRecord): boolean {
  return rounds.length < roundsFor(seats.length);
}

function playOn(record: EventRecord, catalog: Catalog): void {
  const { seats, rounds } = record;
  for (const each of seats)
    if (each.kind === 'bot' && each.deck.length < DECK_SIZE) each.deck = suggested('deck', each, catalog);
  if (unfinishedMatches(record).length > 0) return;
  const players = standingsOf(seats.length, rounds.flat()).filter(({ seat }) => !entrantAt(record, seat).hasDropped);
  const pairs = hasMoreRounds(record) ? pairRound(players, rounds.flat()) : null;
  if (pairs === null) record.stage = 'finished';
  else if (seats.filter(isPlaying).every(({ isReady }) => isReady)) {
    rounds.push(pairs.map((pair) => matchOf(record, pair)));
    for (const each of seats) each.isReady = false;
  }
}

export function advance(record: EventRecord, catalog: Catalog): void {
  if (record.draft !== null) draftOn(record, record.draft, catalog);
  if (record.stage === 'playing') playOn(record, catalog);
}

/** A spectator is shown both decks when a match ends, and one person may hold two seats. So it waits for the last round. */
export function mayWatch(record: EventRecord, seat: number): boolean {
  const { tokenHash } = entrantAt(record, seat);
  return tokenHash !== null && unfinishedMatchOf(record, seat) === undefined && !hasMoreRounds(record);
}

export function isAwaited(record: EventRecord, seat: number): boolean {
  const own = entrantAt(record, seat);
  if (!isPlaying(own)) return false;
  if (record.draft !== null) return packFor(record.draft, seat) !== null;
  if (record.stage !== 'playing') return false;
  return unfinishedMatchOf(record, seat) !== undefined || (hasMoreRounds(record) && !own.isReady);
}
