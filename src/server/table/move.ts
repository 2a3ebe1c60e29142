// A move: the game afterwards, and what happened on the way.

import {
  entryFor,
  Game,
  type Journal,
  type LogEntry,
  type LogRecord,
  type Outcome,
  type SavedGame,
  type Seat,
  type Surroundings,
} from '../../engine/index.ts';
import { capitalised } from '../../input/wording.ts';
import { narrate, narrateOutcome } from '../../protocol/narrate.ts';
import { possessive, seatDoes, type Voice } from '../../protocol/voice.ts';
import type { Addition } from '../../protocol/wire/sandbox.ts';
import type { LogLine, WireResult } from '../../protocol/wire/view.ts';
import { type ExcessKind, resultOf } from './excess.ts';

const GAP = 'Too much happens here to be told in full.';

export const FAULT: WireResult = {
  kind: 'fault',
  winner: null,
  text: 'The game was stopped by a fault in Manafold. Please report it.',
};

/** Why a move was made, where the game's own events do not say. */
export type Cause =
  | { readonly kind: 'start' | 'clock'; readonly seat: Seat }
  | { readonly kind: 'undo'; readonly seat: Seat; readonly what: string }
  | { readonly kind: 'life'; readonly seat: Seat; readonly of: Seat; readonly life: number }
  | Added
  | { readonly kind: 'excess'; readonly of: ExcessKind }
  | { readonly kind: 'fault' };

interface Added extends Pick<Addition, 'kind' | 'zone' | 'count'> {
  readonly seat: Seat;
  readonly of: Seat;
  readonly name: string;
}

/** A move's part of the log. */
export interface Page {
  readonly seq: number;
  readonly cause: Cause | null;
  readonly records: readonly LogRecord[];
  /** Where in `records` events begin to be left out. */
  readonly gap: number | null;
  readonly outcome: Outcome | null;
}

export interface Move {
  /** It is in the middle of a long run, and nobody was asked anything. */
  readonly isHurried: boolean;
  /** Entries of the game's journal. The last is the game after the move; one before it is `Moment.settled`. */
  readonly saves: readonly SavedGame[];
  readonly page: Page;
}

export interface Moment {
  readonly game: Game;
  /** The latest state that can be written down as a position. */
  readonly settled: Game | null;
}

export function isSettled({ decision }: Game): boolean {
  return decision?.kind === 'priority' || decision?.kind === 'attack' || decision?.kind === 'block';
}

export function momentOf(game: Game, lastSettled: Game | null): Moment {
  return { game, settled: isSettled(game) ? game : game.turn === 0 ? null : lastSettled };
}

export function momentAfter(
  before: Moment | null,
  move: Move,
  journal: Journal,
  surroundings: Surroundings,
): Moment | null {
  let moment = before;
  for (const saved of move.saves) {
    const game = moment?.game.followedBy(saved, journal) ?? Game.restore(saved, surroundings, journal);
    moment = momentOf(game, moment?.settled ?? null);
  }
  return moment;
}

function additionText({ seat, of, name, count, zone }: Added, voice: Voice): string {
  const whose = possessive(of, voice);
  const places = {
    hand: `${whose} hand`,
    battlefield: `${whose} side of the battlefield`,
    graveyard: `${whose} graveyard`,
    exile: `${whose} cards in exile`,
    library: `the top of ${whose} library`,
  };
  return `${seatDoes(seat, 'add', voice)} ${count === 1 ? name : `${name} ×${count}`} to ${places[zone]}.`;
}

function causeText(cause: Cause, voice: Voice): string {
  switch (cause.kind) {
    case 'start':
      return `${seatDoes(cause.seat, 'play', voice)} first.`;
    case 'clock':
      return `${seatDoes(cause.seat, 'run', voice)} out of time.`;
    case 'undo':
      return `${seatDoes(cause.seat, 'take', voice)} back ${cause.what}.`;
    case 'life':
      return `${seatDoes(cause.seat, 'set', voice)} ${possessive(cause.of, voice)} life total to ${cause.life}.`;
    case 'add':
      return additionText(cause, voice);
    case 'excess':
      return resultOf(cause.of).text;
    case 'fault':
      return FAULT.text;
  }
}

/** The result of a game that this move ends without an outcome of the game's own. */
export function stopIn({ cause }: Page): WireResult | undefined {
  if (cause?.kind === 'excess') return resultOf(cause.of);
  return cause?.kind === 'fault' ? FAULT : undefined;
}

export function isBlank({ cause, records, gap, outcome }: Page): boolean {
  return records.length === 0 && gap === null && cause === null && outcome === null;
}

export function linesOn(page: Page, voice: Voice): LogLine[] {
  if (isBlank(page)) return [];
  const { seq, cause, records, gap, outcome } = page;
  const entries = records.map((record) => entryFor(record, voice.viewer));
  const told = (part: readonly LogEntry[]): LogLine[] => narrate(part, voice).map((sentence) => ({ seq, ...sentence }));
  const lines = told(entries.slice(0, gap ?? entries.length));
  if (gap !== null) lines.push({ seq, kind: 'table', text: GAP, seat: null }, ...told(entries.slice(gap)));
  if (cause !== null)
    lines.unshift({
      seq,
      kind: 'table',
      text: capitalised(causeText(cause, voice)),
      seat: 'seat' in cause ? cause.seat : null,
    });
  if (outcome !== null) lines.push({ seq, kind: 'table', text: narrateOutcome(outcome, voice), seat: null });
  return lines;
}
