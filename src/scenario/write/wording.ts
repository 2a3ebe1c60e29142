// What the cards of a position can ask about, with their keywords spelt out.
import { isKeyword, meaningsOf } from '../../language/keywords.ts';
import { ability } from '../../language/schema/ability.ts';
import { isRecord } from '../../language/schema/mistakes.ts';
import { KEYWORDS } from '../../language/vocabulary.ts';
import type { Fields } from './yaml.ts';

export function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

export function recordsIn(value: unknown): Fields[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(isRecord(value) ? [value] : []), ...Object.values(value).flatMap(recordsIn)];
}

const NAMES: ReadonlySet<unknown> = new Set(KEYWORDS);

/** The meanings of the keywords that are printed or given anywhere in it. */
export function meaningsIn(value: unknown): unknown[] {
  return recordsIn(value)
    .flatMap(({ abilities, gain, emblem }) => [abilities, gain, emblem].flat())
    .filter((each) => NAMES.has(isRecord(each) ? each.kind : each))
    .flatMap((each) => ability.safeParse(each).data ?? [])
    .filter(isKeyword)
    .flatMap(meaningsOf);
}

/** The kinds of this turn's events that a piece of the language looks back at. */
export function eventsAskedBy(record: Fields): unknown[] {
  const { of, event, underwent, nth, each_turn } = record;
  if (of === 'happened' && isRecord(event)) return [event.event];
  if (isRecord(underwent)) return [underwent.event];
  if (nth !== undefined) return [event];
  return of === 'resolutions' ? ['resolve'] : each_turn === undefined ? [] : ['permit'];
}
