// The sets that this browser owns or has been shown. Storage is read before each change, so tabs lose nothing.
import { useSyncExternalStore } from 'react';
import { readStored, writeStored } from '../net/device-storage.ts';
import { Store } from '../net/store.ts';

const MOST_VISITED = 30;

export interface KeptSet {
  readonly id: string;
  readonly name: string;
  readonly code: string;
  readonly size?: number;
  /** Only the owner has it. */
  readonly key?: string;
}

const store = new Store<readonly KeptSet[]>([]);

function stored(): readonly KeptSet[] {
  const { sets } = readStored('sets', { sets: store.get() });
  return Array.isArray(sets) ? sets.filter((set) => typeof set?.id === 'string' && typeof set.name === 'string') : [];
}

store.set(stored());
window.addEventListener('storage', ({ key }) => key === 'manafold.sets' && store.set(stored()));

function save(all: readonly KeptSet[]): void {
  const forgotten = all.filter(({ key }) => key === undefined).slice(MOST_VISITED);
  const sets = all.filter((set) => !forgotten.includes(set));
  store.set(sets);
  writeStored('sets', { sets });
}

/** Latest first. */
export function useKeptSets(): readonly KeptSet[] {
  return useSyncExternalStore(store.subscribe, store.get);
}

export function keyOf(id: string): string | undefined {
  return [...store.get(), ...stored()].find((set) => set.id === id && set.key !== undefined)?.key;
}

export function keepSet({ id, name, code, size }: KeptSet, key = keyOf(id)): void {
  save([{ id, name, code, size, key }, ...stored().filter((set) => set.id !== id)]);
}

export function forgetSet(id: string): void {
  save(stored().filter((set) => set.id !== id));
}
