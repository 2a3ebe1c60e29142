import type { Change } from '../store/store.ts';

/** For a change's keys, and its entry in an index. */
const ROW_BYTES = 128;

/** Whom some work is charged to. */
export interface Payer {
  readonly client: string | null;
  /** Resolves when it may have more of the main thread. What a person waits for goes first. */
  turn(isAwaited: boolean): Promise<void>;
  spend(ms: number): void;
  store(bytes: number): void;
}

/** For what the server does of its own accord, or for its operator. */
export const NO_PAYER: Payer = { client: null, turn: async () => {}, spend: () => {}, store: () => {} };

/** Work that throws is charged too. */
export function timed<T>(payer: Payer, work: () => T): T {
  const startedAt = performance.now();
  try {
    return work();
  } finally {
    payer.spend(performance.now() - startedAt);
  }
}

/** A table's record is overwritten, so only its first counts. */
export function bytesAddedBy({ seq, record, move, cards, chat }: Change): number {
  const parts = [seq === 1 ? record : null, move, cards, chat];
  return parts.reduce((sum, part) => sum + Buffer.byteLength(part ?? ''), ROW_BYTES);
}
