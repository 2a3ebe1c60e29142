// A table as one role sees it. Everything that leaves the server about a live game is made here.
import type { Seat, Viewer } from '../../engine/index.ts';
import { presentDecision } from '../../protocol/present/decision.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import { type Gallery, Portraits, presentBoard } from '../../protocol/present/view.ts';
import type { WireMatch } from '../../protocol/wire/match.ts';
import type { GameState } from '../../protocol/wire/messages.ts';
import type { OwnSeat, Table as WireTable } from '../../protocol/wire/table.ts';
import type { Presence } from '../cluster/presence.ts';
import type { House } from '../house.ts';
import type { Access } from './access.ts';
import { resultOf } from './excess.ts';
import { FAULT } from './move.ts';
import { seatOf, type TableRecord, voiceAt } from './record.ts';
import { deedsThisTurn } from './repeat.ts';
import { isRunningOn } from './run.ts';
import { sideboardingFor } from './sideboarding.ts';
import type { Table } from './table.ts';
import { canUndo } from './undo.ts';

function matchFor({ status, match }: TableRecord, access: Access, elapsed: number): WireMatch {
  // A replay shows both libraries, and so both decks.
  const showsReplays = status === 'finished' && access.role !== 'guest';
  return {
    games: match.games.map(({ winner, replay }) => ({ winner, replay: showsReplays ? replay : null })),
    winner: match.winner,
    concededBy: match.concededBy,
    chooser: status === 'sideboarding' ? match.chooser : null,
    timeLeft: match.timeLeft === null ? null : Math.max(0, Math.round(match.timeLeft - elapsed)),
  };
}

/** `elapsed` is the time since the last change. */
export function tableFor(record: TableRecord, access: Access, presence: Presence, elapsed = 0): WireTable {
  const { id, status, options, event, game } = record;
  const match = matchFor(record, access, elapsed);
  const seats = record.seats.map(({ occupant: { kind }, name, deck, wantsRematch, isReady }, seat) => {
    const isOwn = access.role === 'player' && access.seat === seat;
    const isShown = isOwn || (kind === 'bot' && event === null) || (status === 'finished' && access.role !== 'guest');
    return {
      kind,
      name,
      deck: deck !== null && isShown ? { name: deck.name, colors: deck.colors } : null,
      connected: kind === 'bot' || presence.seats.has(seat),
      wantsRematch: kind === 'bot' ? status === 'finished' : wantsRematch,
      isReady: status === 'sideboarding' && (isReady || kind === 'bot'),
    };
  });
  return {
    id,
    status: status === 'closed' ? 'finished' : status,
    options,
    formatTitle: record.format.title,
    event,
    customSet: record.customSet,
    sandbox: record.sandbox && { card: record.sandbox.card },
    seats,
    spectators: presence.spectators,
    game,
    match,
    replay: match.games.at(-1)?.replay ?? null,
  };
}

export function ownSeat(record: TableRecord, seat: Seat, house: House): OwnSeat {
  const { pacing, skipping, remembered, lastActedSeq } = seatOf(record, seat);
  return {
    seat,
    inviteKey: record.inviteKey,
    watchKey: record.watchKey,
    pacing,
    skipping: skipping?.until ?? null,
    remembered: remembered.map(({ label }) => label),
    canUndo: canUndo(record, seat),
    lastActedSeq,
    sideboarding: sideboardingFor(record, seat, house),
  };
}

/** The seat whose clock runs. */
export function timedSeat({ record, next }: Table): Seat | null {
  return next.by === 'person' && record.options.clockMinutes !== null ? next.decision.seat : null;
}

/** `elapsed` is the time since the last change. */
export function clockOf(table: Table, elapsed: number): GameState['clock'] {
  if (table.record.options.clockMinutes === null) return null;
  const running = timedSeat(table);
  const left = table.record.seats.map(({ clock }, seat) =>
    clock === null || seat !== running ? clock : Math.max(0, Math.round(clock - elapsed)),
  );
  return { left, running };
}

/** What all who have one viewer's eyes are shown alike. */
export interface Scene extends Omit<GameState, 'view' | 'kept' | 'clock'> {
  readonly board: Omit<GameState['view'], 'objects'>;
  readonly portraits: Portraits;
}

export function sceneFor(
  table: Table,
  viewer: Exclude<Viewer, 'referee'>,
  cardNamed: CardLookup,
  gallery: Gallery,
): Scene | null {
  const { record, moment, next } = table;
  if (moment === null) return null;
  const { game } = moment;
  const { seq, undo, hasFault, excess } = record;
  const stop = hasFault ? FAULT : excess && resultOf(excess);
  const view = game.view(viewer);
  const voice = voiceAt(record, viewer);
  const seat = viewer === 'spectator' ? null : seatOf(record, viewer);
  const isAsked = seat !== null && next.by === 'person' && next.decision.seat === viewer;
  return {
    seq,
    board: { ...presentBoard(view, voice), ...(stop && { waitingFor: null, result: stop }) },
    portraits: new Portraits(view, voice, cardNamed, gallery),
    decision: isAsked ? presentDecision(next.decision, { game, view, voice, pacing: seat.pacing }) : null,
    repeatable: deedsThisTurn(seat?.deeds ?? [], game.turn).map(({ label }) => label),
    isRunningOn: isRunningOn(record),
    undo: undo && { ...undo, what: seatOf(record, undo.by).undoPoint?.what ?? '' },
  };
}
