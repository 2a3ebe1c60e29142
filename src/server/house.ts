import type { Catalog } from '../catalog/catalog.ts';
import type { Think } from './bots/pool.ts';
import type { DeckShelf } from './cards/decks.ts';
import type { Node } from './cluster/node.ts';
import type { ClientOf } from './http/client.ts';
import type { Limits } from './limits.ts';
import type { Quotas } from './quotas/quotas.ts';
import type { Log } from './running/log.ts';
import type { Metrics } from './running/metrics.ts';
import type { Traffic } from './running/traffic.ts';
import type { Chance } from './secrets.ts';
import type { Library } from './sets/library.ts';
import type { Store } from './store/store.ts';

/** What every table of a server shares. */
export interface House {
  readonly store: Store;
  readonly node: Node;
  readonly catalog: Catalog;
  readonly shelf: DeckShelf;
  readonly library: Library;
  readonly quotas: Quotas;
  readonly clientOf: ClientOf;
  readonly think: Think;
  readonly chance: Chance;
  readonly botDelayMs: number;
  readonly limits: Limits;
  /** Milliseconds, from any start. */
  readonly now: () => number;
  /** Tells the operator of a fault. It is never given a message or a key. */
  readonly report: (what: string, error: unknown) => void;
  /** For events that are no fault. It is never given an error, or anything that a client sent. */
  readonly log: Log;
  readonly metrics: Metrics;
  readonly traffic: Traffic;
}
