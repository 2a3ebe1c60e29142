// What the cards of a position can ask about, with their keywords spelt out.
import { isKeyword, meaningsOf } from '../../language/keywords.ts';
import { isRecord, nodesIn } from '../../language/nodes.ts';
import { ability } from '../../language/schema/ability.ts';
import { KEYWORDS } from '../../language/vocabulary.ts';
import type { Fields } from './yaml.ts';

/** Its words and its names alike. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

const NAMES: ReadonlySet<unknown> = new Set(KEYWORDS);

/** The meanings of the keywords that are printed or given anywhere in it. */
export function meaningsIn(value: unknown): unknown[] {
  return nodesIn(value)
    .flatMap(({ abilities, gain, emblem }) => [abilities, gain, emblem].flat())
    .filter((each) => NAMES.has(isRecord(each) ? each.kind : each))
    .flatMap((each) => ability.safeParse(each).data ?? [])
    .filter(isKeyword)
    .flatMap(meaningsOf);
}

/** The kinds of this turn's events that a piece of the language looks back at. */
export function eventsAskedBy(record: Fields): unknown[] {
  const { of, event, underwent, nth, rule, limit } = record;
  if (of === 'happened' && isRecord(event)) return [event.event];
  if (isRecord(underwent)) return [underwent.event];
  if (nth !== undefined) return [event];
  return of === 'resolutions' ? ['resolve'] : rule === undefined || limit === undefined ? [] : ['permit'];
}
