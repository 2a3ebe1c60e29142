// What each client has made, and how much it has stored. A client is a hash: see `http/client.ts`.

export type HoldingKind = 'tables' | 'events' | 'sets';

/** A table, an event or a set, and whose it is. */
export interface Holding {
  readonly id: string;
  readonly kind: HoldingKind;
  readonly client: string;
}

export interface Held {
  readonly id: string;
  /** When it became that client's. */
  readonly since: number;
}

export interface QuotaStore {
  /** It takes the place of any holding of the same id. */
  putHolding(holding: Holding): Promise<void>;
  /** With `since`, only if it has not been held anew. */
  dropHolding(id: string, since?: number): Promise<void>;
  /** Those whose thing has changed within `quietMs`, and those of the last `makingMs` whose thing is not there yet. */
  heldBy(client: string, kind: HoldingKind, within: { quietMs: number; makingMs: number }): Promise<Held[]>;
  holderOf(id: string): Promise<string | null>;
  /** Adds bytes to what clients have stored today, by UTC, and gives their totals. */
  addIntake(bytes: ReadonlyMap<string, number>): Promise<Map<string, number>>;
  intakeOf(client: string): Promise<number>;
  /** Drops the holdings that are older than this, and the intake of past days. */
  forgetClients(ageMs: number): Promise<void>;
}
