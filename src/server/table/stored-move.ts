// A move as it is stored: the game afterwards, and what happened on the way.

import { gunzipSync, gzipSync } from 'node:zlib';
import type { LogEntry, LogRecord, Mention, ObjectId, SavedGame, Seat } from '../../engine/index.ts';
import { Unreadable, Versioned } from '../../language/versioned.ts';
import type { Move, Page } from './move.ts';

/** Compressing a usual move would take a twentieth of the main thread, and save about a kilobyte. */
const PLAIN_LENGTH = 8000;
const GZIP_MARK = 0x1f;

type StoredMention = Seat | readonly [kind: 'object' | 'ability', id: ObjectId, name: string] | 'hidden' | null;

type StoredEvent = readonly [
  kind: LogEntry['kind'],
  subject: StoredMention,
  player: LogEntry['player'],
  source: StoredMention,
  result: StoredMention,
  amount: number,
  from: LogEntry['from'],
  to: LogEntry['to'],
  detail: string,
  manner: LogEntry['manner'],
  subjectAudience: number,
  resultAudience: number,
];

export interface StoredPage extends Omit<Page, 'records'> {
  readonly events: readonly StoredEvent[];
}

interface StoredMove {
  readonly isHurried: boolean;
  readonly saves: readonly SavedGame[];
  readonly page: StoredPage;
}

export const MOVE = new Versioned<StoredMove>({
  noun: 'table',
  fields: ['isHurried', 'saves', 'page'],
  steps: [],
  holdsLanguage: true,
});

function storedMention(mention: Mention | null): StoredMention {
  if (mention === null) return null;
  if (mention.kind === 'player') return mention.seat;
  return mention.kind === 'hidden' ? 'hidden' : [mention.kind, mention.id, mention.name];
}

function mentionIn(stored: StoredMention): Mention | null {
  if (stored === null) return null;
  if (typeof stored === 'number') return { kind: 'player', seat: stored };
  return stored === 'hidden' ? { kind: 'hidden' } : { kind: stored[0], id: stored[1], name: stored[2] };
}

function storedEvent({ entry, subjectAudience, resultAudience }: LogRecord): StoredEvent {
  const { kind, player, amount, from, to, detail, manner } = entry;
  const subject = storedMention(entry.subject);
  const source = storedMention(entry.source);
  const result = storedMention(entry.result);
  return [kind, subject, player, source, result, amount, from, to, detail, manner, subjectAudience, resultAudience];
}

function eventIn(stored: StoredEvent): LogRecord {
  const [kind, subject, player, source, result, amount, from, to, detail, manner, subjectAudience, resultAudience] =
    stored;
  const entry = {
    kind,
    subject: mentionIn(subject),
    player,
    source: mentionIn(source),
    result: mentionIn(result),
    amount,
    from,
    to,
    detail,
    manner,
  };
  return { entry, subjectAudience, resultAudience };
}

export function storedPage({ seq, cause, records, gap, outcome }: Page): StoredPage {
  return { seq, cause, events: records.map(storedEvent), gap, outcome };
}

export function pageIn({ seq, cause, events, gap, outcome }: StoredPage): Page {
  return { seq, cause, records: events.map(eventIn), gap, outcome };
}

/** JSON, which is compressed if it is long. */
export function packMove({ isHurried, saves, page }: Move): string | Uint8Array {
  const text = MOVE.make({ isHurried, saves, page: storedPage(page) });
  return text.length <= PLAIN_LENGTH ? text : gzipSync(text, { level: 1 });
}

export function unpackMove(bytes: Uint8Array): Move {
  const { isHurried, saves, page } = MOVE.parse(() =>
    new TextDecoder().decode(bytes[0] === GZIP_MARK ? gunzipSync(bytes) : bytes),
  );
  try {
    return { isHurried, saves, page: pageIn(page) };
  } catch {
    throw new Unreadable('table', 'damaged');
  }
}
