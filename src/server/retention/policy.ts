// What may be deleted, and what it keeps alive.
import { parseEvent } from '../limited/record.ts';
import { isUnreadable } from '../refusal.ts';
import type { SurveyedPlace } from '../store/retention-store.ts';
import { parseRecord } from '../table/stored-record.ts';

const DAY_MS = 86_400_000;
const ANY_ID = /[\w-]{16,}/g;

/** Days from the last change of a table or an event. Without a number, it is kept for good. */
export interface Retention {
  readonly finishedDays?: number;
  readonly abandonedDays?: number;
}

export interface Verdict {
  readonly state: 'finished' | 'abandoned' | 'kept' | 'unreadable';
  /** An event and its tables have the event's id, and stay or go together. */
  readonly group: string;
  /** The ids of what must stay as long as it does. */
  readonly needs: readonly string[];
}

interface Reading {
  readonly stage: string;
  readonly event: string | null;
  readonly supply: string | undefined;
}

function readingOf({ kind, record }: SurveyedPlace): Reading {
  if (kind === 'events') {
    const { stage, customSet, stock } = parseEvent(record);
    return { stage, event: null, supply: customSet?.edition ?? stock };
  }
  const { status, event, customSet } = parseRecord(record);
  return { stage: status, event, supply: customSet?.edition };
}

function stateOf({ age, isInUse, hasReplay }: SurveyedPlace, stage: string, retention: Retention): Verdict['state'] {
  const { finishedDays = Infinity, abandonedDays = Infinity } = retention;
  const isOver = stage === 'finished' || stage === 'closed';
  // A rematch or a second game that is left unfinished still has the replay of the first.
  const days = Math.max(isOver || hasReplay ? finishedDays : 0, isOver ? 0 : abandonedDays);
  if (isInUse || age <= days * DAY_MS) return 'kept';
  return isOver ? 'finished' : 'abandoned';
}

export function verdictOn(place: SurveyedPlace, retention: Retention): Verdict {
  try {
    const { stage, event, supply } = readingOf(place);
    const needs = supply === undefined ? [] : [supply];
    return { state: stateOf(place, stage, retention), group: event ?? place.id, needs };
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    // A newer release may have written it, so whatever it seems to name stays too.
    return { state: 'unreadable', group: place.id, needs: place.record.match(ANY_ID) ?? [] };
  }
}
