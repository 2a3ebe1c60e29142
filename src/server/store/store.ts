// What the server asks of a database. The contents are opaque to it.
import type { BatchQueue, LabStore } from './lab-store.ts';
import type { QuotaStore } from './quota-store.ts';
import type { RetentionStore } from './retention-store.ts';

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
  /** The node that makes it, which is to do whatever follows by itself. */
  readonly driver: string;
  /** Who asked for it, and their id for the request. */
  readonly request: string | null;
  /** Text is stored, and read back, as UTF-8. */
  readonly move: Uint8Array | string | null;
  /** The definitions of the cards that it brings to the table. */
  readonly cards: Uint8Array | null;
  readonly chat: string | null;
  /** The id of the replay of a game that it ends, which is yet to be written. */
  readonly replay: string | null;
}

export interface StoredTable extends Omit<Head, 'id'> {
  readonly record: string;
  /** Of the current game, in order. */
  readonly moves: readonly Uint8Array[];
  /** Of all its games. */
  readonly cards: readonly Uint8Array[];
  /** The latest lines, in order. */
  readonly chat: readonly string[];
  readonly requests: readonly string[];
}

export interface TableStore {
  /** Resolves once the change is durable; or, with nothing stored, to `conflict` unless its number is the next. */
  append(change: Change): Promise<'stored' | 'conflict'>;
  /** Its moves, cards, chat and requests are those of the changes numbered above `after`. */
  load(table: string, chatLines: number, after?: number): Promise<StoredTable | null>;
  recordOf(table: string): Promise<string | null>;
  moves(table: string, game: number): Promise<Uint8Array[]>;
  cards(table: string): Promise<Uint8Array[]>;
  /** The records of listed tables that have changed since then, the latest first. */
  listed(since: number, most: number): Promise<string[]>;
}

/** Until it is written, a replay is the record that its game's last change left. */
export type StoredReplay = { readonly body: Uint8Array } | { readonly record: string };

export interface ReplayStore {
  replay(id: string): Promise<StoredReplay | null>;
  /** False, with nothing stored, if it has been written already. */
  writeReplay(id: string, body: Uint8Array): Promise<boolean>;
  /** Those of the tables that no other living node drives. */
  unwrittenReplays(node: string, most: number): Promise<string[]>;
}

/** A draft or a sealed event, whole, as one change leaves it. */
export interface EventChange extends Pick<Change, 'seq' | 'record' | 'isRestless' | 'driver'> {
  readonly id: string;
}

export interface StoredEvent extends Pick<Change, 'seq' | 'record' | 'driver'> {
  /** Milliseconds since its last change. */
  readonly age: number;
}

export interface EventStore {
  /** Resolves once it is durable; or, with nothing stored, to `conflict` unless its number is the next. */
  saveEvent(event: EventChange): Promise<'stored' | 'conflict'>;
  loadEvent(id: string): Promise<StoredEvent | null>;
  /** The cards of a real set, which events share. One that is there already only counts as newly pinned. */
  saveStock(id: string, body: string): Promise<void>;
  loadStock(id: string): Promise<string | null>;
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
  /** False if the edition is there already, and so only counts as newly pinned. */
  saveEdition(edition: StoredEdition): Promise<boolean>;
  loadEdition(edition: string): Promise<StoredEdition | null>;
}

/** Where people meet. No table has the id of an event. */
export type PlaceKind = 'tables' | 'events';

/** How far a place has come. */
export interface Head {
  readonly id: string;
  readonly seq: number;
  /** Null if that node has died. */
  readonly driver: string | null;
  /** Milliseconds since the last change, without those in which it had no living driver. */
  readonly elapsed: number;
}

/** Who is connected to one place through one node. */
export interface Attendance {
  readonly place: string;
  readonly present: string;
}

export interface NodeStore {
  enrol(node: string, leaseMs: number): Promise<void>;
  /** Renews its lease. False if that has lapsed, for a node that has died stays dead. */
  beat(node: string, leaseMs: number): Promise<boolean>;
  /** Ends its lease, as if it had died at its last beat. */
  retire(node: string): Promise<void>;
  /** No other node is living. */
  isAlone(node: string): Promise<boolean>;
  heads(kind: PlaceKind, ids: readonly string[]): Promise<Head[]>;
  /** Makes it the driver of restless places whose own has died. Each goes to one node alone. */
  claim(kind: PlaceKind, node: string, most: number, except?: ReadonlySet<string>): Promise<string[]>;
  /** Leaves a place that it drives for another node to claim. */
  release(kind: PlaceKind, node: string, id: string): Promise<void>;
  /** Its restless places. */
  drivenBy(kind: PlaceKind, node: string): Promise<string[]>;
  /** By place; null where it has nobody any more. */
  attend(node: string, places: ReadonlyMap<string, string | null>): Promise<void>;
  /** Through the living nodes but one. */
  attendance(places: readonly string[], except: string): Promise<Attendance[]>;
}

/** Word to the other nodes that a place has news. It may be lost. */
export interface Hints {
  hint(place: string): void;
  onHint(hear: (place: string) => void): void;
}

export interface Store
  extends TableStore,
    ReplayStore,
    EventStore,
    SetStore,
    NodeStore,
    LabStore,
    QuotaStore,
    RetentionStore,
    Hints {
  readonly labQueue: BatchQueue;
  close(): Promise<void>;
}
