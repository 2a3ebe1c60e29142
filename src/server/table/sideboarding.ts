// Between the games of a match (CR 100.4).

import { basicLands } from '../../decks/basic-lands.ts';
import { type CardCount, merged } from '../../decks/tally.ts';
import type { Seat } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import type { Sideboarding } from '../../protocol/wire/match.ts';
import { DECK_SIZE, type SeatedDeck } from '../cards/decks.ts';
import { shownCard } from '../cards/shown-card.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import type { Draft } from './draft.ts';
import { opponentOf } from './match.ts';
import { isEveryoneReady, seatOf, type TableRecord } from './record.ts';
import { beginNextGame } from './seating.ts';

interface Readiness {
  /** The main deck. The rest of the pool is the sideboard. */
  readonly cards?: readonly CardCount[];
  readonly playFirst?: boolean;
}

function countIn(cards: readonly CardCount[], name: string): number {
  return cards.find((card) => card.name === name)?.count ?? 0;
}

function poolOf({ cards, sideboard }: SeatedDeck): CardCount[] {
  return merged([...cards, ...sideboard]);
}

function freeLands({ format }: TableRecord, { catalog }: House): string[] {
  return format.freeBasics ? basicLands(catalog).map(({ name }) => name) : [];
}

function rebuilt(deck: SeatedDeck, wanted: readonly CardCount[], record: TableRecord, house: House): SeatedDeck {
  const [pool, cards, free] = [poolOf(deck), merged(wanted), freeLands(record, house)];
  const problems = cards
    .filter(({ name, count }) => count > (free.includes(name) ? DECK_SIZE.most : countIn(pool, name)))
    .map(({ name, count }) => `You have ${countIn(pool, name)} of ${quote(name)}, not ${count}.`);
  if (problems.length > 0) throw new Refusal('illegal', 'A deck is made from your own deck and sideboard.', problems);
  const sideboard = pool
    .map(({ name, count }) => ({ name, count: count - countIn(cards, name) }))
    .filter(({ name, count }) => count > 0 && !free.includes(name));
  return house.shelf.admit({ ...deck, cards, sideboard }, record.format);
}

export function declareReady(draft: Draft, index: Seat, { cards, playFirst = true }: Readiness, house: House): void {
  const { record } = draft;
  const seat = seatOf(record, index);
  if (record.status !== 'sideboarding' || seat.deck === null)
    throw new Refusal('illegal', 'Decks change only between the games of a match.');
  if (cards !== undefined) seat.nextDeck = rebuilt(seat.deck, cards, record, house);
  if (record.match.chooser === index) record.match.first = playFirst ? index : opponentOf(index);
  seat.isReady = true;
  if (isEveryoneReady(record)) beginNextGame(draft, house);
}

export function sideboardingFor(record: TableRecord, index: Seat, house: House): Sideboarding | null {
  const seat = seatOf(record, index);
  const deck = seat.nextDeck ?? seat.deck;
  if (record.status !== 'sideboarding' || deck === null) return null;
  const { format } = record;
  const shown = (name: string) => shownCard(house.catalog.get(name), house.catalog);
  return {
    pool: poolOf(deck).map(({ name }) => ({
      card: shown(name),
      deck: countIn(deck.cards, name),
      sideboard: countIn(deck.sideboard, name),
    })),
    free: freeLands(record, house).map(shown),
    leastInDeck: Math.max(DECK_SIZE.least, format.deck.least - deck.commander.length),
    mostInSideboard: format.sideboard ?? null,
  };
}
