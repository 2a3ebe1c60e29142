// What each request does to an event. One that has been done already does nothing.
import type { Catalog } from '../../catalog/catalog.ts';
import { quote } from '../../input/input-error.ts';
import type { Booster } from '../../limited/booster.ts';
import { DECK_SIZE } from '../../limited/building.ts';
import { packFor, withPick } from '../../limited/draft.ts';
import type { EventRequest } from '../../protocol/wire/limited.ts';
import { Refusal } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import { sideboardOf, suggested } from './decks.ts';
import { type EventRecord, entrantAt, poolOf, unfinishedMatchOf } from './record.ts';
import { handOver, leave, start, takeBack } from './seating.ts';

const REMEMBERED = { requests: 200, digits: 12 } as const;

/** All that a request depends on, besides the record. */
interface Circumstances {
  readonly catalog: Catalog;
  readonly booster: Booster;
  readonly seed: string;
  /** As `handOver` takes it. */
  readonly hostWaitMs: number | null;
}

function pick(record: EventRecord, seat: number, number: number, card: string): void {
  const picks = poolOf(record, seat);
  if (record.options.kind === 'draft' && picks[number] === card) return;
  if (record.draft === null || number !== picks.length || packFor(record.draft, seat) === null)
    throw new Refusal('stale', 'That pack is not the one in front of you.');
  const draft = withPick(record.draft, seat, card);
  if (draft === null) throw new Refusal('illegal', `There is no ${quote(card)} in this pack.`);
  record.draft = draft;
}

function betweenMatches(record: EventRecord, seat: number): void {
  if (record.stage === 'finished') throw new Refusal('illegal', 'The event is over.');
  if (record.stage !== 'playing') throw new Refusal('illegal', 'It is not yet time to build decks.');
  if (unfinishedMatchOf(record, seat) !== undefined) throw new Refusal('illegal', 'Finish your match first.');
}

function setDeck(record: EventRecord, seat: number, deck: readonly string[], catalog: Catalog): void {
  const own = entrantAt(record, seat);
  if (JSON.stringify([...deck].sort()) === JSON.stringify([...own.deck].sort())) return;
  betweenMatches(record, seat);
  sideboardOf(own.pool, deck, catalog);
  own.deck = deck;
  own.isReady = false;
}

function setReady(record: EventRecord, seat: number, round: number, isReady: boolean): void {
  const own = entrantAt(record, seat);
  if (isReady && round <= record.rounds.length) return;
  if (round !== record.rounds.length + 1) throw new Refusal('stale', `Round ${round} is not the next.`);
  betweenMatches(record, seat);
  if (isReady && own.deck.length < DECK_SIZE)
    throw new Refusal('illegal', `A deck needs at least ${DECK_SIZE} cards, and yours has ${own.deck.length}.`);
  own.isReady = isReady;
}

function obey(record: EventRecord, seat: number, request: EventRequest, around: Circumstances): void {
  const { catalog } = around;
  const own = entrantAt(record, seat);
  if (own.hasDropped && request.type !== 'leave') throw new Refusal('illegal', 'You have dropped out.');
  if (own.kind === 'bot' && request.type !== 'leave' && request.type !== 'take_back')
    throw new Refusal('illegal', 'A bot has your seat. Take it back first.');
  switch (request.type) {
    case 'start':
      start(record, seat, around.booster, around.seed);
      break;
    case 'pick':
      pick(record, seat, request.number, request.card);
      break;
    case 'deck':
      setDeck(record, seat, request.cards, catalog);
      break;
    case 'suggest':
      setDeck(record, seat, suggested(request.what, own, catalog), catalog);
      break;
    case 'ready':
      setReady(record, seat, request.round, request.isReady);
      break;
    case 'hand_over':
      handOver(record, seat, request.seat, around.hostWaitMs);
      break;
    case 'take_back':
      takeBack(record, seat);
      break;
    case 'leave':
      leave(record, seat);
      break;
    default:
      request satisfies never;
  }
}

/** A copy can come late, as from a node that was frozen, and would undo what the seat has asked for since. */
export function applyRequest(record: EventRecord, seat: number, request: EventRequest, around: Circumstances): void {
  const own = entrantAt(record, seat);
  const { requests = [] } = own;
  const key = hashOf(request.id).slice(0, REMEMBERED.digits);
  if (requests.includes(key)) return;
  obey(record, seat, request, around);
  // A pick has its number.
  if (request.type !== 'pick') own.requests = [...requests, key].slice(-REMEMBERED.requests);
}
