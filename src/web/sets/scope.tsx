// The custom set, if any, whose cards the searches and reviews of a page include.
import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { Store } from '../net/store.ts';

interface Scope {
  readonly set: string | undefined;
  /** By name. One name may be another card in another set, or after the set's next edit. */
  readonly faces: Store<ReadonlyMap<string, WireCard>>;
}

const REAL_CARDS: Scope = { set: undefined, faces: new Store<ReadonlyMap<string, WireCard>>(new Map()) };
const ScopeContext = createContext(REAL_CARDS);

export function WithSet({ id, children }: { id: string | undefined; children: ReactNode }): ReactNode {
  const scope = useMemo(
    (): Scope =>
      id === undefined ? REAL_CARDS : { set: id, faces: new Store<ReadonlyMap<string, WireCard>>(new Map()) },
    [id],
  );
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

export function useScope(): Scope {
  return useContext(ScopeContext);
}

export function withSet(path: string, set: string | undefined): string {
  return set === undefined ? path : `${path}${path.includes('?') ? '&' : '?'}set=${encodeURIComponent(set)}`;
}

export function useScoped(path: string): string {
  return withSet(path, useScope().set);
}
