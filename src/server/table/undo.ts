// Taking back a seat's last action, with the consent of every other person in the game.
import type { Answer, LogEntry, Seat } from '../../engine/index.ts';
import { NAMELESS } from '../../protocol/voice.ts';
import { Refusal } from '../refusal.ts';
import type { Draft } from './draft.ts';
import { peopleAt, seatOf, type TableRecord } from './record.ts';

const WORDS: Readonly<Partial<Record<Answer['kind'], string>>> = {
  pass: 'passing priority',
  cast: 'an unfinished play',
  activate: 'an unfinished play',
  attack: 'declaring attackers',
  block: 'declaring blockers',
};
const VERBS: Readonly<Partial<Record<LogEntry['kind'], string>>> = {
  play: 'playing',
  cast: 'casting',
  activate: 'activating',
};

/** Everyone reads these, so a card is named only once the log has named it. */
export function publicWords(answer: Answer, seat: Seat, news: readonly LogEntry[], earlier?: string): string {
  const deeds = news.filter(({ kind, player }) => player === seat && kind in VERBS);
  const deed = deeds.find(({ manner }) => manner !== 'mana') ?? deeds[0];
  if (answer.kind !== 'pass' && deed?.subject && 'name' in deed.subject)
    return `${VERBS[deed.kind]} ${deed.subject.name || NAMELESS}`;
  return earlier ?? WORDS[answer.kind] ?? 'a choice';
}

export function canUndo(record: TableRecord, seat: Seat): boolean {
  const { options, status, undo } = record;
  return options.undo && status === 'playing' && undo === null && seatOf(record, seat).undoPoint !== null;
}

function takeBack(draft: Draft, by: Seat): void {
  const { record } = draft;
  const asker = seatOf(record, by);
  const point = asker.undoPoint;
  const moment = point && draft.original.undoPoints.get(point.seq);
  if (!point || !moment) throw new Refusal('illegal', 'There is nothing to take back.');
  draft.jump(moment, { kind: 'undo', seat: by, what: point.what });
  draft.beginRun(moment.game.view('spectator').active);
  for (const seat of record.seats) {
    Object.assign(seat, { skipping: null, holding: false, repeating: null, deeds: [] });
    if (seat.undoPoint !== null && seat.undoPoint.seq >= point.seq) seat.undoPoint = null;
  }
  asker.lastActedSeq = record.seq;
  record.alertSeq = record.seq;
  record.isPinned = true;
}

export function askToUndo(draft: Draft, by: Seat, seq: number): void {
  const { record, game } = draft;
  if (!record.options.undo) throw new Refusal('forbidden', 'This table does not allow undo.');
  // The others may have moved since, but this seat must have seen its own last action.
  if (seq < seatOf(record, by).lastActedSeq || seq > record.seq)
    throw new Refusal('stale', 'You have acted since then.');
  if (record.undo !== null) throw new Refusal('illegal', 'An undo is already being decided.');
  if (!canUndo(record, by)) throw new Refusal('illegal', 'There is nothing to take back.');
  const { players } = game.view('spectator');
  const waitingFor = peopleAt(record).filter((seat) => seat !== by && !players[seat]?.lost);
  if (waitingFor.length === 0) takeBack(draft, by);
  else record.undo = { by, waitingFor };
}

export function voteOnUndo(draft: Draft, seat: Seat, agrees: boolean): void {
  const { record } = draft;
  const { undo } = record;
  if (undo === null) throw new Refusal('stale', 'Nobody is asking for an undo.');
  const hasSay = undo.waitingFor.includes(seat) || (seat === undo.by && !agrees);
  if (!hasSay) throw new Refusal('forbidden', 'It is not your consent that is awaited.');
  undo.waitingFor = undo.waitingFor.filter((each) => each !== seat);
  if (!agrees) record.undo = null;
  else if (undo.waitingFor.length === 0) takeBack(draft, undo.by);
}
