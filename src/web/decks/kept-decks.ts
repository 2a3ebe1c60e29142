// The decks on this device. Each has a key of its own and is read afresh before each change, so tabs lose nothing.
import { useSyncExternalStore } from 'react';
import { Store } from '../net/store.ts';
import type { Deck } from './deck.ts';
import { makeStored, parseStored, type Stored } from './stored-form.ts';

const PREFIX = 'manafold.deck.';

export type Kept = Stored & { readonly id: string; readonly text: string };
export type KeptDeck = Extract<Kept, { deck: Deck }>;

export interface KeptDecks {
  /** Latest first. */
  readonly decks: readonly KeptDeck[];
  readonly unreadable: readonly Exclude<Kept, KeptDeck>[];
  /** Since this page was loaded. Each can be restored. */
  readonly deleted: readonly Kept[];
  /** Why some change is held only in this page. */
  readonly trouble: 'full' | 'blocked' | null;
}

/** What storage would not take. */
const unsaved = new Map<string, string>();
let known = new Map<string, Kept>();
let deleted: readonly Kept[] = [];

function storage(): Storage | null {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}

function read(id: string): Kept | null {
  const text = unsaved.get(id) ?? storage()?.getItem(PREFIX + id) ?? null;
  if (text === null) return null;
  const last = known.get(id);
  return last?.text === text ? last : { ...parseStored(text), id, text };
}

function survey(): KeptDecks {
  const stored = Object.keys(storage() ?? {}).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  const all = [...new Set([...stored, ...unsaved.keys()])].flatMap((id) => read(id) ?? []);
  known = new Map(all.map((kept) => [kept.id, kept]));
  return {
    decks: all.filter((kept) => 'deck' in kept).sort((a, b) => b.changedAt - a.changedAt),
    unreadable: all.filter((kept) => 'fault' in kept),
    deleted,
    trouble: storage() === null ? 'blocked' : unsaved.size > 0 ? 'full' : null,
  };
}

const store = new Store(survey());

/** Stores all that can be stored, since a deletion may have made room. */
function settle(): void {
  for (const [id, text] of unsaved) {
    try {
      window.localStorage.setItem(PREFIX + id, text);
      unsaved.delete(id);
    } catch {
      // It stays unsaved, and `trouble` says so.
    }
  }
  store.set(survey());
}

function newId(): string {
  // `randomUUID` is missing on plain HTTP, which is how a home network is reached.
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

window.addEventListener('storage', ({ key }) => {
  if (key !== null && !key.startsWith(PREFIX)) return;
  const id = key?.slice(PREFIX.length) ?? '';
  const mine = unsaved.get(id);
  // Another tab saved the deck that this one could not, so both are kept.
  if (mine !== undefined) unsaved.set(newId(), mine).delete(id);
  settle();
});

window.addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export function useKeptDecks(): KeptDecks {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** Gives its id. */
export function keepDeck(deck: Deck): string {
  const id = newId();
  unsaved.set(id, makeStored(deck, Date.now()));
  settle();
  return id;
}

/** A deck that is gone or cannot be read is left as it is. */
export function changeDeck(id: string, change: (deck: Deck) => Partial<Deck>): void {
  const kept = read(id);
  if (kept !== null && 'deck' in kept) unsaved.set(id, makeStored({ ...kept.deck, ...change(kept.deck) }, Date.now()));
  settle();
}

export function deleteDeck(id: string): void {
  const kept = read(id);
  if (kept !== null) deleted = [kept, ...deleted];
  unsaved.delete(id);
  storage()?.removeItem(PREFIX + id);
  settle();
}

export function restoreDeck(kept: Kept): void {
  deleted = deleted.filter((each) => each !== kept);
  unsaved.set(read(kept.id) === null ? kept.id : newId(), kept.text);
  settle();
}
