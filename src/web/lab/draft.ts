// The form's state. It outlasts the page, so that one test can be changed a little and run again.
import { useSyncExternalStore } from 'react';
import { Store } from '../net/store.ts';

export interface DraftSwap {
  readonly key: number;
  readonly remove: string;
  readonly add: string;
  /** Null for every copy. */
  readonly copies: number | null;
}

export interface Draft {
  readonly format: string;
  /** The opponents whose box has been ticked or cleared, by key. */
  readonly ticks: Readonly<Record<string, boolean>>;
  readonly pasted: readonly { readonly key: string; readonly name: string; readonly list: string }[];
  readonly swaps: readonly DraftSwap[];
  readonly games: number;
  readonly bot: string;
  readonly seed: string;
}

const draft = new Store<Draft>({
  format: 'casual',
  ticks: {},
  pasted: [],
  swaps: [],
  games: 500,
  bot: 'heuristic',
  seed: '1',
});

export function useDraft(): Draft {
  return useSyncExternalStore(draft.subscribe, draft.get);
}

export function amend(changes: Partial<Draft>): void {
  draft.set({ ...draft.get(), ...changes });
}
