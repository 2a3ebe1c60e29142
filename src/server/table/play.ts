// Making moves: one real answer, and the automatic ones that follow it, up to the next thing worth seeing.
import {
  type Answer,
  type Decision,
  defaultAnswer,
  type Game,
  isAction,
  type LogEntry,
  type Seat,
  type Verdict,
} from '../../engine/index.ts';
import { Refusal } from '../refusal.ts';
import type { Draft } from './draft.ts';
import type { ExcessKind } from './excess.ts';
import { endGame, endMatch, opponentOf } from './match.ts';
import { nextAt } from './next.ts';
import { isAlarming, pauseFor, skipGoesOn } from './pacing.ts';
import { peopleAt, seatOf, voiceAt } from './record.ts';
import { memoryOf } from './remembered.ts';
import { deedsAfter, deedsSettled } from './repeat.ts';
import { isRunningOn, isSight } from './run.ts';
import { publicWords } from './undo.ts';

function isDeliberate({ kind, manner }: LogEntry): boolean {
  return kind === 'cast' || kind === 'play' || (kind === 'activate' && manner !== 'mana');
}

function followRun(draft: Draft, news: readonly LogEntry[]): void {
  const { record } = draft;
  const turn = news.findLast(({ kind }) => kind === 'turn');
  if (turn !== undefined && turn.player !== record.run.of) draft.beginRun(turn.player);
  if (isSight(news)) record.run.sights++;
}

function takeNote(draft: Draft, news: readonly LogEntry[]): void {
  const { record, game } = draft;
  followRun(draft, news);
  if (news.some((entry) => isAlarming(entry) || entry.kind === 'turn')) record.alertSeq = record.seq;
  for (const [index, seat] of record.seats.entries()) {
    const { skipping } = seat;
    if (
      skipping?.until === 'run' ? !isRunningOn(record) : skipping && !skipGoesOn(skipping, index, game.glance(), news)
    )
      seat.skipping = null;
    if (news.some((entry) => isDeliberate(entry) && entry.player !== index)) seat.repeating = null;
    if (seat.deeds.at(-1)?.isOpen && game.decision?.kind === 'priority')
      seat.deeds = deedsSettled(seat.deeds, game.glance().stackSize);
  }
  // Nobody wants to watch each of a thousand repetitions.
  if (news.length > 0 && !isRunningOn(record) && record.seats.every(({ repeating }) => repeating === null))
    record.pause = Math.max(record.pause, pauseFor(news, peopleAt(record)));
  if (game.outcome !== null) endGame(record, game.outcome.kind === 'win' ? game.outcome.winner : null);
}

function attempt(draft: Draft, act: (game: Game) => Verdict): readonly LogEntry[] | string {
  const news = draft.play(act);
  if (typeof news !== 'string') takeNote(draft, news);
  return news;
}

export function insist(draft: Draft, act: (game: Game) => Verdict): readonly LogEntry[] {
  const news = attempt(draft, act);
  if (typeof news === 'string') throw new Refusal('illegal', news);
  return news;
}

function answerByDefault(draft: Draft, decision: Decision): void {
  const news = attempt(draft, (game) => game.answer(defaultAnswer(decision)));
  if (typeof news === 'string')
    throw new Error(`The default answer to a ${decision.kind} decision was refused: ${news}`);
}

/** Gives the answers that need nobody. When its time is up, the rest is left to later moves. */
export function goOn(draft: Draft): void {
  const { record } = draft;
  let hasPassedOnShow = false;
  while (record.status === 'playing') {
    const next = nextAt(record, draft.game);
    if (next.by === 'person') seatOf(record, next.decision.seat).repeating = null;
    if (next.by !== 'server' || (draft.isMove && draft.age() >= 1)) return;
    if (draft.isMove && record.pause > 0) {
      // The first pass changes nothing that is on show, and lets the next seat respond at once.
      if (hasPassedOnShow || next.answer.kind !== 'pass') return;
      hasPassedOnShow = true;
    }
    const seat = seatOf(record, next.decision.seat);
    seat.repeating = next.repeating;
    if (typeof attempt(draft, (game) => game.answer(next.answer)) !== 'string') continue;
    if (seat.occupant.kind === 'bot') answerByDefault(draft, next.decision);
    else {
      seat.repeating = null;
      record.isPinned = true;
    }
  }
}

export function decisionFor(draft: Draft, seat: Seat, seq: number): Decision {
  const { decision } = draft.game;
  if (seq !== draft.record.seq) throw new Refusal('stale', 'The game has moved on since then.');
  if (decision?.seat !== seat) throw new Refusal('forbidden', 'It is not your decision.');
  return decision;
}

interface Given {
  readonly seq: number;
  readonly answer: Answer;
  readonly remember?: boolean;
  readonly hold?: boolean;
}

export function answerAsPerson(draft: Draft, index: Seat, { seq, answer, remember, hold }: Given): void {
  const { record, game } = draft;
  const decision = decisionFor(draft, index, seq);
  const seat = seatOf(record, index);
  seat.repeating = null;
  if (isAction(answer) || answer.kind === 'attack') seat.skipping = null;
  if (isAction(answer)) {
    const isMana =
      answer.kind === 'activate' &&
      game
        .manaActions()
        .some((each) => each.kind === 'activate' && each.source === answer.source && each.ability === answer.ability);
    seat.holding = isMana || (hold === true && answer.kind !== 'pass');
  }
  if (isAction(answer) && answer.kind !== 'pass') draft.beginRun();
  seat.deeds = deedsAfter(seat.deeds, answer, game.turn, () => game.view(index));
  const news = insist(draft, (fork) => fork.answer(answer));

  const memory = remember ? memoryOf(decision, answer, game.view(index), voiceAt(record, index)) : null;
  if (memory !== null) seat.remembered = [...seat.remembered.filter(({ key }) => key !== memory.key), memory];
  // The choices made while casting are part of the cast.
  const begun = 'cancellable' in decision && decision.cancellable ? seat.undoPoint : null;
  const what = publicWords(answer, index, news, begun?.what);
  seat.undoPoint = answer.kind === 'cancel' || game.turn === 0 ? null : { seq: begun?.seq ?? seq, what };
  seat.lastActedSeq = record.seq;
  record.isPinned = answer.kind === 'cancel';
  goOn(draft);
}

/** Null is the answer of a bot that failed. */
export function answerAsBot(draft: Draft, decision: Decision, answer: Answer | null): void {
  const { thoughts } = draft.record.run;
  thoughts[decision.seat] = (thoughts[decision.seat] ?? 0) + 1;
  const isTaken =
    answer !== null && answer.kind !== 'cancel' && typeof attempt(draft, (game) => game.answer(answer)) !== 'string';
  if (!isTaken) answerByDefault(draft, decision);
  goOn(draft);
}

export function concede(draft: Draft, index: Seat): void {
  insist(draft, (game) => game.concede(index));
  // An undo would bring the seat back.
  for (const seat of draft.record.seats) seat.undoPoint = null;
  Object.assign(seatOf(draft.record, index), { skipping: null, repeating: null });
  goOn(draft);
}

export function concedeMatch(draft: Draft, index: Seat): void {
  const { record } = draft;
  if (record.status !== 'sideboarding') concede(draft, index);
  if (record.status !== 'sideboarding') return;
  record.match.concededBy = index;
  endMatch(record, opponentOf(index));
}

export function runOutOfTime(draft: Draft, seat: Seat): void {
  draft.cause = { kind: 'clock', seat };
  concede(draft, seat);
}

export function endInExcess(draft: Draft, kind: ExcessKind): void {
  draft.cause = { kind: 'excess', of: kind };
  draft.beginMove();
  draft.record.excess = kind;
  endGame(draft.record, null);
}

export function endInFault(draft: Draft): void {
  draft.cause = { kind: 'fault' };
  draft.beginMove();
  draft.record.hasFault = true;
  endGame(draft.record, null);
}
