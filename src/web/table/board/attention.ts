// What the pointer or the focus is on. It lives outside React's state so that a hover redraws only what shows it.
import { createContext, useContext, useSyncExternalStore } from 'react';
import { Store } from '../../net/store.ts';

export interface Attention {
  readonly id: number | null;
  /** The permanents that would be tapped to pay for it. */
  readonly taps: readonly number[];
  /** Those of them that would be sacrificed. */
  readonly sacrifices: readonly number[];
}

export const NO_ATTENTION: Attention = { id: null, taps: [], sacrifices: [] };

export const AttentionContext = createContext(new Store(NO_ATTENTION));

export function useAttention<T>(pick: (attention: Attention) => T): T {
  const store = useContext(AttentionContext);
  return useSyncExternalStore(store.subscribe, () => pick(store.get()));
}

/** The ids that the tile, card or plaque around this element stands for. */
export function idsAt(target: EventTarget | null): number[] {
  const holder = target instanceof Element ? target.closest<HTMLElement>('[data-ids]') : null;
  return holder?.dataset.ids?.split(' ').map(Number) ?? [];
}
