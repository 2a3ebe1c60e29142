// One pass over the database: mark all that is kept or needed, and delete the rest. Any number may run at once.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PlaceAt, RetentionStore, SurveyedPlace } from '../store/retention-store.ts';
import { type Retention, verdictOn } from './policy.ts';

const PLACES_AT_ONCE = 100;
/** Cards are pinned a moment before their table or event is stored, and seem unused until then. */
const PINNING_MS = 3_600_000;

export interface Pruned {
  readonly tables: { finished: number; abandoned: number };
  readonly events: { finished: number; abandoned: number };
  editions: number;
  stocks: number;
  /** Tables and events that are kept because they cannot be read. */
  unreadable: number;
}

export interface PruneOptions {
  /** Only counts. */
  readonly isDryRun?: boolean;
  /** Ends it early, with what it has done. */
  readonly signal?: AbortSignal;
}

interface Due extends PlaceAt {
  readonly state: 'finished' | 'abandoned';
  readonly needs: readonly string[];
}

/** It rests as long as it has worked, which leaves games the thread and SQLite's one lock. */
async function paced<T>(work: () => Promise<T>): Promise<T> {
  const startedAt = performance.now();
  const result = await work();
  await sleep(performance.now() - startedAt);
  return result;
}

async function* everyPlace(store: RetentionStore, signal?: AbortSignal): AsyncGenerator<SurveyedPlace> {
  for (const kind of ['events', 'tables'] as const) {
    let after: string | undefined = '';
    while (after !== undefined && !signal?.aborted) {
      const from: string = after;
      const page = await paced(() => store.survey(kind, from, PLACES_AT_ONCE));
      yield* page;
      after = page.at(-1)?.id;
    }
  }
}

export async function prune(store: RetentionStore, retention: Retention, options: PruneOptions = {}): Promise<Pruned> {
  const { isDryRun = false, signal } = options;
  const pruned: Pruned = {
    tables: { finished: 0, abandoned: 0 },
    events: { finished: 0, abandoned: 0 },
    editions: 0,
    stocks: 0,
    unreadable: 0,
  };
  // These are read first: a table that the survey comes too early for has pinned its cards anew.
  const supplies = await store.supplies(PINNING_MS);
  const needed = new Set<string>();
  const groups = new Map<string, Due[]>();
  for await (const place of everyPlace(store, signal)) {
    const { kind, id, seq } = place;
    const { state, group, needs } = verdictOn(place, retention);
    if (state === 'unreadable') pruned.unreadable++;
    if (state === 'kept' || state === 'unreadable') for (const each of [group, ...needs]) needed.add(each);
    else groups.set(group, [...(groups.get(group) ?? []), { kind, id, seq, state, needs }]);
  }
  for (const [group, places] of groups) {
    if (signal?.aborted) break;
    const isGone = !needed.has(group) && (isDryRun || (await paced(() => store.deletePlaces(places))));
    for (const { kind, state, needs } of places) {
      if (isGone) pruned[kind][state]++;
      else for (const each of needs) needed.add(each);
    }
  }
  for (const supply of supplies) {
    if (signal?.aborted) break;
    if (!needed.has(supply.id) && (isDryRun || (await paced(() => store.deleteSupply(supply))))) pruned[supply.kind]++;
  }
  return pruned;
}
