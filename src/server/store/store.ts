// What the server asks of a database. The contents are opaque to it.

/** One change to one table. It is stored whole or not at all. */
export interface Change {
  readonly table: string;
  /** Counts the table's changes from 1. Whoever stores a number first has made that change. */
  readonly seq: number;
  /** The table's game number. */
  readonly game: number;
  /** The table as it is afterwards. */
  readonly record: string;
  /** It belongs in the lobby. */
  readonly isListed: boolean;
  /** It has something to do with nobody connected. */
  readonly isRestless: boolean;
  /** Who asked for it, and their id for the request. */
  readonly request: string | null;
  readonly move: Uint8Array | null;
  readonly chat: string | null;
  readonly replay: { readonly id: string; readonly body: Uint8Array } | null;
}

export interface StoredTable {
  readonly seq: number;
  readonly record: string;
  /** Of the current game, in order. */
  readonly moves: readonly Uint8Array[];
  /** The latest lines, in order. */
  readonly chat: readonly string[];
  readonly requests: readonly string[];
}

/** A draft or a sealed event, whole. */
export interface StoredEvent {
  readonly id: string;
  /** Counts its changes from 1, as for a table. */
  readonly seq: number;
  readonly record: string;
  /** Milliseconds since 1970. */
  readonly changedAt: number;
}

/** One state of a custom set. */
export interface StoredEdition {
  /** The same for the same cards. */
  readonly edition: string;
  readonly body: string;
}

export interface StoredSet extends StoredEdition {
  readonly id: string;
  /** Counts its changes from 1. */
  readonly seq: number;
  readonly ownerHash: string;
}

export interface SetStore {
  /** Resolves once it is durable; or, with nothing stored, to `conflict` unless its number is the next. */
  saveSet(set: StoredSet): Promise<'stored' | 'conflict'>;
  setHead(id: string): Promise<Omit<StoredSet, 'body'> | null>;
  loadSet(id: string): Promise<StoredSet | null>;
  deleteSet(id: string): Promise<void>;
  countSets(): Promise<number>;
  /** An edition that is there already stays as it is. */
  saveEdition(edition: StoredEdition): Promise<void>;
  loadEdition(edition: string): Promise<StoredEdition | null>;
}

export interface Store extends SetStore {
  /** Resolves once the change is durable; or, with nothing stored, to `conflict` if its number is taken. */
  append(change: Change): Promise<'stored' | 'conflict'>;
  load(table: string, chatLines: number): Promise<StoredTable | null>;
  moves(table: string, game: number): Promise<Uint8Array[]>;
  /** The records of listed tables that have changed since then, the latest first. */
  listed(since: number, most: number): Promise<string[]>;
  restless(): Promise<string[]>;
  replay(id: string): Promise<Uint8Array | null>;
  /** Resolves once it is durable; or, with nothing stored, to `conflict` unless its number is the next. */
  saveEvent(event: StoredEvent): Promise<'stored' | 'conflict'>;
  loadEvent(id: string): Promise<StoredEvent | null>;
  close(): Promise<void>;
}
