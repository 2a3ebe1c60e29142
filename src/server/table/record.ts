// A table apart from its game and its chat. It is plain JSON, and only a draft's copy is changed.

import type { BotName } from '../../bots/index.ts';
import type { Format } from '../../decks/formats.ts';
import type { Seat, Viewer } from '../../engine/index.ts';
import type { Voice } from '../../protocol/voice.ts';
import type { SetStamp } from '../../protocol/wire/sets.ts';
import type { Pacing, TableOptions } from '../../protocol/wire/table.ts';
import { formatNamed, type SeatedDeck } from '../cards/decks.ts';
import { Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import type { ExcessKind } from './excess.ts';
import { type Match, newMatch } from './match.ts';
import { DEFAULT_PACING, type Skipping } from './pacing.ts';
import type { Memory } from './remembered.ts';
import type { Deed, Repeating } from './repeat.ts';
import { newRun, type Run } from './run.ts';

/** What starts afresh with each game. */
interface Conduct {
  skipping: Skipping | null;
  /** Keeps priority the next time that it has it. */
  holding: boolean;
  remembered: Memory[];
  /** The casts and activations of the last turn in which it made any. */
  deeds: Deed[];
  repeating: Repeating | null;
  /** The move that an undo goes back to, and public words for what it takes back. */
  undoPoint: { readonly seq: number; readonly what: string } | null;
  lastActedSeq: number;
  /** Milliseconds, as of the last change. */
  clock: number | null;
  wantsRematch: boolean;
  /** It has finished sideboarding. */
  isReady: boolean;
  /** As sideboarded for the next game. */
  nextDeck: SeatedDeck | null;
}

export type Occupant =
  | { readonly kind: 'empty' }
  | { readonly kind: 'person'; readonly tokenHash: string }
  | { readonly kind: 'bot'; readonly bot: BotName };

export interface SeatRecord extends Conduct {
  readonly occupant: Occupant;
  readonly name: string;
  /** Null at a table that was opened on a position. */
  deck: SeatedDeck | null;
  /** The deck as it was brought, with which every match begins. A new one for a rematch is shown to nobody yet. */
  registered: SeatedDeck | null;
  pacing: Pacing;
}

export interface Sandbox {
  /** The name of the card on trial. */
  readonly card: string;
  /** Cards added and life totals set in this game. */
  changes: number;
}

export interface TableRecord {
  readonly id: string;
  readonly options: TableOptions;
  /** As it was when the table was made. */
  readonly format: Format;
  /** The Limited event that it is part of. */
  readonly event: string | null;
  customSet?: SetStamp;
  sandbox: Sandbox | null;
  readonly inviteKey: string;
  readonly watchKey: string;
  seats: SeatRecord[];
  status: 'waiting' | 'playing' | 'sideboarding' | 'finished' | 'closed';
  match: Match;
  game: number;
  /** Counts moves, which are fewer than changes: a line of chat makes no answer stale. */
  seq: number;
  /** The last move that a player should see before skipping ahead. */
  alertSeq: number;
  /** The pending decision is asked, whatever the pacing says. */
  isPinned: boolean;
  /** How long the last move stays on show, in units of the bots' delay. */
  pause: number;
  undo: { readonly by: Seat; waitingFor: Seat[] } | null;
  run: Run;
  hasFault: boolean;
  /** Why the server has stopped the game. */
  excess: ExcessKind | null;
}

export function freshConduct(clock: number | null = null, lastActedSeq = 0): Conduct {
  return {
    skipping: null,
    holding: false,
    remembered: [],
    deeds: [],
    repeating: null,
    undoPoint: null,
    lastActedSeq,
    clock,
    wantsRematch: false,
    isReady: false,
    nextDeck: null,
  };
}

export function newSeat(occupant: Occupant, name: string, deck: SeatedDeck | null): SeatRecord {
  return { occupant, name, deck, registered: deck, pacing: DEFAULT_PACING, ...freshConduct() };
}

export function emptySeat(): SeatRecord {
  return newSeat({ kind: 'empty' }, '', null);
}

export function newRecord(id: string, seats: number, options: TableOptions, event: string | null = null): TableRecord {
  if (options.bestOf > 1 && seats !== 2) throw new Refusal('malformed', 'A match of several games has two seats.');
  const format = formatNamed(options.format);
  return {
    id,
    options: { ...options, format: format.name },
    format,
    event,
    sandbox: null,
    inviteKey: newId(),
    watchKey: newId(),
    seats: Array.from({ length: seats }, emptySeat),
    status: 'waiting',
    match: newMatch(),
    game: 1,
    seq: 0,
    alertSeq: 0,
    isPinned: false,
    pause: 0,
    undo: null,
    run: newRun(),
    hasFault: false,
    excess: null,
  };
}

/** What is read-only all the way down, such as a deck, is shared. */
export function copyOf(record: TableRecord): TableRecord {
  const { sandbox, seats, match, undo, run } = record;
  return {
    ...record,
    sandbox: sandbox && { ...sandbox },
    seats: seats.map((seat) => ({ ...seat, remembered: [...seat.remembered], deeds: [...seat.deeds] })),
    match: { ...match, games: match.games.map((game) => ({ ...game })) },
    undo: undo && { ...undo, waitingFor: [...undo.waitingFor] },
    run: { ...run, thoughts: { ...run.thoughts } },
  };
}

export function seatOf({ seats }: TableRecord, seat: Seat): SeatRecord {
  const found = seats[seat];
  if (found === undefined) throw new Refusal('illegal', 'There is no such seat.');
  return found;
}

export function peopleAt({ seats }: TableRecord): Seat[] {
  return seats.map((_, seat) => seat).filter((seat) => seats[seat]?.occupant.kind === 'person');
}

/** A bot keeps its deck, and so is always ready. */
export function isEveryoneReady({ seats }: TableRecord): boolean {
  return seats.every(({ occupant, isReady }) => isReady || occupant.kind === 'bot');
}

export function voiceAt({ seats }: TableRecord, viewer: Viewer): Voice {
  return { viewer, names: seats.map(({ name }) => name), unnumbered: true };
}
