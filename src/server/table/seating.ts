// Taking and leaving seats, and starting each game.

import { BOT_NAMES, type BotName } from '../../bots/index.ts';
import { setupOf } from '../../decks/setup.ts';
import { Game, type Seat, type Surroundings } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import type { SeatedDeck } from '../cards/decks.ts';
import type { House } from '../house.ts';
import { engineLimits } from '../limits.ts';
import { visibleText } from '../plain-text.ts';
import { Refusal } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import type { Draft } from './draft.ts';
import { endGame, newMatch } from './match.ts';
import { momentOf } from './move.ts';
import { emptySeat, freshConduct, newSeat, type Occupant, seatOf, type TableRecord } from './record.ts';
import { newRun } from './run.ts';

const HOST: Seat = 0;
const MINUTE_MS = 60_000;
export const BOTS_BY_SEAT = ['Alder', 'Briar', 'Cinder', 'Dusk', 'Ember', 'Fern', 'Gale', 'Heath'];

export function surroundingsOf({ catalog }: House): Surroundings {
  return { cardPool: () => catalog.all() };
}

export function person(token: string): Occupant {
  return { kind: 'person', tokenHash: hashOf(token) };
}

export function botNamed(name: string): BotName {
  const bot = BOT_NAMES.find((each) => each === name);
  if (bot !== undefined) return bot;
  throw new Refusal('malformed', `There is no bot ${quote(name)}. The bots are: ${BOT_NAMES.join(', ')}.`);
}

/** The log tells players apart by name alone. */
export function distinctName(
  { seats }: { readonly seats: readonly { readonly name: string }[] },
  wanted: string,
): string {
  const base = visibleText(wanted, 'A name');
  const taken = ['you', ...seats.map(({ name }) => name.toLowerCase())];
  let name = base;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `${base} ${number}`;
  return name;
}

function deckFor(record: TableRecord, seat: Seat, choice: DeckChoice, house: House): SeatedDeck {
  const isBot = seatOf(record, seat).occupant.kind === 'bot';
  // Avoiding a person's deck would tell other people something of it.
  const known = record.seats.filter(({ occupant }) => occupant.kind === 'bot' || record.seats.length === 2);
  const taken = isBot ? known.flatMap(({ deck }) => deck?.name ?? []) : [];
  const dice = house.chance(`deck ${record.game} ${seat}`);
  try {
    return house.shelf.choose(choice, record.format, dice, taken);
  } catch (error) {
    if (!isBot || !(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `The deck of seat ${seat + 1} cannot be played.`, error.problems);
  }
}

function place(
  record: TableRecord,
  seat: Seat,
  occupant: Occupant,
  name: string | null,
  deck: SeatedDeck | null,
): void {
  record.seats[seat] = newSeat(occupant, distinctName(record, name ?? BOTS_BY_SEAT[seat] ?? 'Bot'), deck);
}

export function sit(
  record: TableRecord,
  seat: Seat,
  occupant: Occupant,
  name: string | null,
  choice: DeckChoice,
  house: House,
): void {
  place(record, seat, occupant, name, null);
  const deck = deckFor(record, seat, choice, house);
  Object.assign(seatOf(record, seat), { deck, registered: deck });
}

function begin(draft: Draft, game: Game): void {
  const { record } = draft;
  const { clockMinutes } = record.options;
  draft.isNewGame = true;
  const { active } = game.glance();
  draft.jump(momentOf(game, null), game.turn === 0 ? { kind: 'start', seat: active } : null);
  Object.assign(record, {
    status: 'playing',
    run: newRun(active),
    hasFault: false,
    excess: null,
    alertSeq: record.seq,
  });
  if (record.sandbox !== null) record.sandbox.changes = 0;
  for (const seat of record.seats) {
    const isTimed = clockMinutes !== null && seat.occupant.kind === 'person';
    Object.assign(seat, freshConduct(isTimed ? clockMinutes * MINUTE_MS : null, record.seq));
  }
  if (game.outcome !== null) endGame(record, game.outcome.kind === 'win' ? game.outcome.winner : null);
}

/** The position is shown as it is, even if its seat would pass. */
export function beginFrom(draft: Draft, game: Game): void {
  begin(draft, game.fork());
  draft.record.isPinned = true;
}

/** Without `first`, the starting player is found at random. */
function deal(draft: Draft, house: House, first?: Seat): Game {
  const { seats, format, game: number } = draft.record;
  const decks = seats.flatMap(({ deck }) => (deck === null ? [] : [house.shelf.cardsOf(deck)]));
  const setup = setupOf(decks, format);
  const game = Game.start({
    ...setup,
    first,
    limits: engineLimits(house.limits),
    seed: house.chance(`game ${number}`),
    log: true,
    ...surroundingsOf(house),
  });
  draft.records.push(...game.takeLog());
  begin(draft, game);
  return game;
}

/** CR 806.3 */
function seatAtRandom(record: TableRecord, { chance }: House): void {
  const lots = record.seats.map((seat, index) => ({ seat, lot: chance(`seat ${index}`) }));
  record.seats = lots.sort((a, b) => a.lot.localeCompare(b.lot)).map(({ seat }) => seat);
}

export function beginIfFull(draft: Draft, house: House): void {
  const { record } = draft;
  if (record.seats.some(({ deck }) => deck === null)) return;
  if (record.status === 'waiting' && record.options.randomSeats) seatAtRandom(record, house);
  record.match.chooser = deal(draft, house).glance().active;
}

/** A chooser who has not chosen, as a bot never does, plays first. */
export function beginNextGame(draft: Draft, house: House): void {
  const { record } = draft;
  const { first, chooser } = record.match;
  record.game++;
  Object.assign(record.match, { first: null, timeLeft: null });
  for (const seat of record.seats) seat.deck = seat.nextDeck ?? seat.deck;
  deal(draft, house, first ?? chooser);
}

function whileWaiting({ status }: TableRecord): void {
  if (status !== 'waiting') throw new Refusal('illegal', 'The game has already begun.');
}

export function join(draft: Draft, token: string, name: string, choice: DeckChoice, house: House): void {
  const { record } = draft;
  const seat = record.seats.findIndex(({ occupant }) => occupant.kind === 'empty');
  if (seat < 0) throw new Refusal('illegal', 'Every seat is taken.');
  sit(record, seat, person(token), name, choice, house);
  beginIfFull(draft, house);
}

/** Where no bundled deck is legal, the bot plays the same deck as its host. */
export function seatBot(draft: Draft, by: Seat, seat: Seat, bot: BotName, house: House): void {
  const { record } = draft;
  if (by !== HOST) throw new Refusal('forbidden', 'Only the host can seat a bot.');
  whileWaiting(record);
  if (seatOf(record, seat).occupant.kind !== 'empty') throw new Refusal('illegal', 'That seat is taken.');
  const hasBundled = house.shelf.bundled().some(({ formats }) => formats.includes(record.format.name));
  if (hasBundled) sit(record, seat, { kind: 'bot', bot }, null, 'random', house);
  else place(record, seat, { kind: 'bot', bot }, null, seatOf(record, HOST).registered);
  beginIfFull(draft, house);
}

export function replaceWithBot(record: TableRecord, index: Seat): void {
  const seat = seatOf(record, index);
  if (record.status === 'finished' || seat.occupant.kind !== 'person') return;
  record.seats[index] = { ...seat, ...freshConduct(), occupant: { kind: 'bot', bot: 'heuristic' } };
  // Its consent can no longer be given.
  record.undo = null;
}

export function leave({ record }: Draft, seat: Seat): void {
  whileWaiting(record);
  if (seat === HOST) record.status = 'closed';
  else record.seats[seat] = emptySeat();
}

export function askForRematch(draft: Draft, index: Seat, choice: DeckChoice | undefined, house: House): void {
  const { record, original } = draft;
  if (record.status !== 'finished') throw new Refusal('illegal', 'The game is not over.');
  if (record.event !== null) throw new Refusal('illegal', 'A match of an event is played once.');
  const seat = seatOf(record, index);
  seat.wantsRematch = true;
  if (choice !== undefined && seat.deck !== null) seat.registered = deckFor(record, index, choice, house);
  if (record.seats.some(({ occupant, wantsRematch }) => occupant.kind === 'person' && !wantsRematch)) return;
  record.game++;
  record.match = newMatch();
  for (const each of record.seats) each.deck = each.registered;
  if (seat.deck === null && original.opening !== null) beginFrom(draft, original.opening);
  else beginIfFull(draft, house);
}
