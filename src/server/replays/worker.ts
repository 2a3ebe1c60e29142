// A finished game, written down once from its stored states. No rule is run, now or when it is watched.

import { isMainThread } from 'node:worker_threads';
import { Journal, Overwork } from '../../engine/index.ts';
import { Unreadable } from '../../language/versioned.ts';
import type { LogLine } from '../../protocol/wire/view.ts';
import { cardsIn } from '../cards/pins.ts';
import { lowerOwnThread } from '../running/priority.ts';
import { linesOn, type Moment, momentAfter, stopIn } from '../table/move.ts';
import { type TableRecord, voiceAt } from '../table/record.ts';
import { Reel } from '../table/reel.ts';
import { unpackMove } from '../table/stored-move.ts';

/** Beyond this, a replay goes straight to the game's end. */
const MOST_BYTES = 64 * 1024 * 1024;
const HURRIED_MOVES_IN_A_FRAME = 50;
const NICER_BY = 15;

if (!isMainThread) lowerOwnThread(NICER_BY);

/** What is stored of a finished game. `cards` are its table's pins, so the catalog of the day has no say. */
export interface Footage {
  readonly record: TableRecord;
  readonly moves: readonly Uint8Array[];
  readonly cards: readonly Uint8Array[];
}

function replayOf({ record, moves, cards }: Footage): Uint8Array {
  const voice = voiceAt(record, 'referee');
  const pins = new Map(cards.flatMap(cardsIn).map((card) => [card.name, card]));
  const journal = new Journal();
  const reel = new Reel(voice, (name) => pins.get(name));
  const untold: LogLine[] = [];
  let moment: Moment | null = null;
  for (const [index, bytes] of moves.entries()) {
    const move = unpackMove(bytes);
    moment = momentAfter(moment, move, journal, {});
    untold.push(...linesOn(move.page, voice));
    const isPassedOver = reel.bytes > MOST_BYTES || (move.isHurried && index % HURRIED_MOVES_IN_A_FRAME !== 0);
    if (moment !== null && (!isPassedOver || index === moves.length - 1))
      reel.add(moment.game, untold.splice(0), stopIn(move.page));
  }
  const seats = record.seats.map(({ name, deck }) => ({ name, deck: deck?.name ?? '' }));
  return reel.packed(seats);
}

/** An error loses its class on the way out of a thread, so why the footage is unreadable is returned as text. */
export default function writeReplay(footage: Footage): Uint8Array | string {
  try {
    return replayOf(footage);
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    // A table does not work out the cards in its libraries, and a replay shows them.
    if (error instanceof Overwork) return 'The cards of this game take too long to work out for a replay.';
    throw error;
  }
}
