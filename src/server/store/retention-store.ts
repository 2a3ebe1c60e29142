// Finding and deleting what is old. Each deletion holds only if its subject is still as it was found.
import type { PlaceKind } from './store.ts';

export interface SurveyedPlace {
  readonly kind: PlaceKind;
  readonly id: string;
  readonly seq: number;
  readonly record: string;
  /** Milliseconds since its last change. */
  readonly age: number;
  /** Someone is connected to it, or it has something to do by itself. */
  readonly isInUse: boolean;
  readonly hasReplay: boolean;
}

export type PlaceAt = Pick<SurveyedPlace, 'kind' | 'id' | 'seq'>;

/** Cards that tables and events share. */
export interface Supply {
  readonly kind: 'editions' | 'stocks';
  readonly id: string;
  /** When a table or an event was last about to begin with it. */
  readonly pinnedAt: number;
}

export interface RetentionStore {
  /** In order of id, from the first after `after`. */
  survey(kind: PlaceKind, after: string, most: number): Promise<SurveyedPlace[]>;
  /** Those that have not been pinned for so long. */
  supplies(unpinnedMs: number): Promise<Supply[]>;
  /** With their changes, replays and holdings. All go, or none if one has changed, is in use or has gone. */
  deletePlaces(places: readonly PlaceAt[]): Promise<boolean>;
  /** False if it has been pinned again, or has gone. */
  deleteSupply(supply: Supply): Promise<boolean>;
}

/** A database that a server may be running on, opened without any effect on it. */
export interface Visit extends RetentionStore {
  close(): Promise<void>;
}
