// The browser's storage, decks apart. A browser that refuses storage still plays, and forgets on reload.
import { useSyncExternalStore } from 'react';
import { type Fields, Unreadable, Versioned } from '../../language/versioned.ts';
import { Store } from './store.ts';

const PREFIX = 'manafold.';

/** A step is also given the `key`, which tells what kind of item it has. */
export const ITEM = new Versioned<{ readonly key?: string; readonly value: Fields }>({
  noun: 'item',
  fields: ['value'],
  steps: [],
});

type Fault = Unreadable['fault'];

const trouble = new Store<Fault | null>(null);

/** What has been found in storage since this page was loaded. */
export function useStorageFault(): Fault | null {
  return useSyncExternalStore(trouble.subscribe, trouble.get);
}

function valueIn(key: string, text: string, defaults: object): Fields | Fault {
  try {
    const { value } = ITEM.read({ ...JSON.parse(text), key });
    const lists = Object.entries(defaults).filter(([, each]) => Array.isArray(each));
    const isWhole = Object(value) === value && lists.every(([field]) => Array.isArray(value[field]));
    return isWhole ? value : 'damaged';
  } catch (error) {
    return error instanceof Unreadable ? error.fault : 'damaged';
  }
}

/** What is damaged is moved aside, so that its key can be used again. */
function stored(key: string, defaults: object): Fields | 'newer' | null {
  const text = localStorage.getItem(PREFIX + key);
  if (text === null) return null;
  const value = valueIn(key, text, defaults);
  if (typeof value !== 'string') return value;
  // It may be read while a component is being drawn.
  queueMicrotask(() => trouble.set(trouble.get() === 'newer' ? 'newer' : value));
  if (value === 'newer') return value;
  localStorage.setItem(`${PREFIX}damaged.${key}.${Date.now()}`, text);
  localStorage.removeItem(PREFIX + key);
  return null;
}

export function readStored<T extends object>(key: string, defaults: T): T {
  try {
    const value = stored(key, defaults);
    return value === 'newer' ? defaults : { ...defaults, ...value };
  } catch {
    return defaults;
  }
}

export function writeStored(key: string, value: object): void {
  try {
    if (stored(key, {}) !== 'newer') localStorage.setItem(PREFIX + key, ITEM.make({ value: { ...value } }));
  } catch {
    // Storage is full or forbidden; the copy in memory serves until the page closes.
  }
}
