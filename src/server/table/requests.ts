// What each of a seat's requests does to a draft.
import type { Seat } from '../../engine/index.ts';
import type { ClientMessage } from '../../protocol/wire/messages.ts';
import type { Skip } from '../../protocol/wire/table.ts';
import type { House } from '../house.ts';
import { visibleText } from '../plain-text.ts';
import { Refusal } from '../refusal.ts';
import { intervene, startAgain } from '../sandbox/changes.ts';
import type { Draft } from './draft.ts';
import { skipGoesOn } from './pacing.ts';
import { answerAsPerson, concede, concedeMatch, decisionFor, goOn } from './play.ts';
import { seatOf } from './record.ts';
import { deedsThisTurn, repetition, startRepeating } from './repeat.ts';
import { isRunningOn } from './run.ts';
import { askForRematch, botNamed, leave, seatBot } from './seating.ts';
import { declareReady } from './sideboarding.ts';
import { askToUndo, voteOnUndo } from './undo.ts';

export type Request = Extract<ClientMessage, { id: string }>;

type Requests = { [Each in Request as Each['type']]: Each };
type Handlers = { readonly [Type in keyof Requests]: (request: Requests[Type]) => void };

function dispatch<Type extends keyof Requests>(handlers: Handlers, type: Type, request: Requests[Type]): void {
  handlers[type](request);
}

function skip(draft: Draft, index: Seat, seq: number, until: Skip | null): void {
  const { record, game } = draft;
  const seat = seatOf(record, index);
  seat.repeating = null;
  seat.skipping = null;
  if (until === null) return;
  // Passes that the seat has not seen do no harm, but a spell, an attack or a new turn would.
  const isStale = until === 'run' ? !isRunningOn(record) : seq < Math.max(record.alertSeq, seat.lastActedSeq);
  if (isStale || seq > record.seq) throw new Refusal('stale', 'The game has moved on since then.');
  const skipping = { until, turn: game.turn };
  if (until !== 'run' && !skipGoesOn(skipping, index, game.glance(), [])) return;
  Object.assign(seat, { skipping, holding: false, lastActedSeq: record.seq });
  if (game.decision?.seat !== index) return;
  Object.assign(record, { isPinned: false, undo: null });
  goOn(draft);
  if (draft.isMove) seat.undoPoint = { seq: draft.original.record.seq, what: 'skipping ahead' };
}

function repeat(draft: Draft, index: Seat, { seq, actions, times }: Requests['repeat']): void {
  const { record, game } = draft;
  const seat = seatOf(record, index);
  const decision = decisionFor(draft, index, seq);
  if (decision.kind !== 'priority') throw new Refusal('illegal', 'Answer the question first.');
  const deeds = deedsThisTurn(seat.deeds, game.turn);
  if (deeds.length < actions)
    throw new Refusal('illegal', 'You have not cast or activated that many things this turn.');
  const view = game.view(index);
  const repeating = startRepeating(deeds.slice(-actions), times, view);
  if (repetition(repeating, decision, view, () => game.manaActions()) === null)
    throw new Refusal('illegal', 'That cannot be done again now.');
  Object.assign(seat, { repeating, skipping: null, holding: false, undoPoint: { seq, what: 'a repetition' } });
  Object.assign(record, { isPinned: false, undo: null });
  draft.beginRun();
  goOn(draft);
  seat.lastActedSeq = record.seq;
}

export function say(draft: Draft, seat: Seat | null, name: string, text: string): void {
  draft.chat = { seat, name, text: visibleText(text, 'A line of chat') };
}

export function applyRequest(draft: Draft, index: Seat, request: Request, house: House): void {
  const seat = seatOf(draft.record, index);
  if ('game' in request && request.game !== draft.record.game) throw new Refusal('stale', 'That was another game.');
  const handlers: Handlers = {
    answer: (given) => answerAsPerson(draft, index, given),
    repeat: (given) => repeat(draft, index, given),
    skip: ({ seq, until }) => skip(draft, index, seq, until),
    pacing: ({ pacing }) => Object.assign(seat, { pacing }, pacing.fullControl && { skipping: null }),
    forget: () => Object.assign(seat, { remembered: [] }),
    concede: () => concede(draft, index),
    concede_match: () => concedeMatch(draft, index),
    ready: (given) => declareReady(draft, index, given, house),
    undo: ({ seq }) => askToUndo(draft, index, seq),
    undo_vote: ({ agree }) => voteOnUndo(draft, index, agree),
    rematch: ({ deck }) => askForRematch(draft, index, deck, house),
    intervene: ({ seq, change }) => intervene(draft, index, seq, change, house.catalog),
    restart: () => startAgain(draft),
    seat_bot: (given) => seatBot(draft, index, given.seat, botNamed(given.bot ?? 'heuristic'), house),
    leave: () => leave(draft, index),
    chat: ({ text }) => say(draft, index, seat.name, text),
  };
  dispatch(handlers, request.type, request);
}
