// `cards import`: nothing is written until every file has been read and every card judged.
import { quote } from '../../input/input-error.ts';
import { slugOf } from '../names.ts';
import { type KnownCard, merged } from '../printed/collection.ts';
import { type CardStream, readCardStream } from '../printed/stream.ts';
import type { ImportedCard } from '../store/format.ts';
import { busyError, writingIn } from '../store/lock.ts';
import { openStore } from '../store/store.ts';
import { writeCardFiles, writeStore } from '../store/write.ts';
import { type Blocker, rankBlockers } from './blockers.ts';
import { judgeOnThreads, usualThreads } from './threads.ts';

interface ImportOptions {
  /** Where to add the cards. Without it they are only read. */
  readonly folder?: string;
  /** Also writes a file for each definition. */
  readonly hasCardFiles?: boolean;
  readonly findsBlockers?: boolean;
  readonly threads?: number;
  /** A total of 0 is one that is not known. */
  readonly onProgress?: (done: number, total: number, unit: 'MB' | 'cards') => void;
}

export interface ImportResult {
  /** Distinct names in the files. */
  readonly total: number;
  readonly accepted: number;
  readonly refused: readonly { readonly name: string; readonly reason: string }[];
  /** The accepted cards in the folder, with those of earlier imports. */
  readonly stored: number;
  /** Card files that were not replaced, since someone else wrote or changed them. */
  readonly keptFiles: readonly string[];
  readonly blockers?: readonly Blocker[];
}

const MB = 1024 * 1024;

async function readStreams(streams: readonly CardStream[], { onProgress }: ImportOptions): Promise<KnownCard[]> {
  const total = streams.some(({ size }) => size === 0) ? 0 : streams.reduce((sum, { size }) => sum + size, 0);
  const cards = new Map<string, KnownCard>();
  let done = 0;
  function onBytes(count: number): void {
    done += count;
    onProgress?.(Math.floor(done / MB), Math.ceil(total / MB), 'MB');
  }
  for (const stream of streams) {
    for (const card of await readCardStream(stream, onBytes))
      cards.set(card.printed.name, merged(cards.get(card.printed.name), card));
  }
  return [...cards.values()];
}

/** Cards are found by slug, so of two that share one, the first keeps it. */
function withoutNamesakes(cards: Iterable<ImportedCard>): ImportedCard[] {
  const holders = new Map<string, string>();
  return [...cards].map((card) => {
    if (card.verdict.definition === undefined) return card;
    const slug = slugOf(card.verdict.definition.name);
    const holder = holders.get(slug);
    if (holder !== undefined) return { ...card, verdict: { reason: `Its name cannot be told from ${quote(holder)}.` } };
    holders.set(slug, card.printed.name);
    return card;
  });
}

export async function importCards(streams: readonly CardStream[], options: ImportOptions): Promise<ImportResult> {
  const { folder, findsBlockers = false, onProgress } = options;
  const store = folder === undefined ? undefined : openStore(folder);
  const before = store?.all() ?? [];
  const cards = new Map(before.map((card) => [card.printed.name, card]));
  const given = (await readStreams(streams, options)).map((card) => merged(cards.get(card.printed.name), card));
  const names = new Set(given.map(({ printed }) => printed.name));
  // What another version read is read again, so that all of the store is in one language.
  const due = [...given, ...(store?.isCurrent ? [] : before.filter(({ printed }) => !names.has(printed.name)))];
  const judgements = await judgeOnThreads(
    { cards: due.map(({ printed }) => printed), findsObstacles: findsBlockers },
    options.threads ?? usualThreads(due.length),
    (done) => onProgress?.(done, due.length, 'cards'),
  );
  const judged = due.flatMap((card, index) => (judgements[index] ? [{ card, ...judgements[index] }] : []));
  for (const { card, verdict } of judged) cards.set(card.printed.name, { ...card, verdict });
  const after = withoutNamesakes(cards.values());

  function write(into: string): string[] {
    if (openStore(into)?.checksum !== store?.checksum) throw busyError(into);
    const kept = options.hasCardFiles ? writeCardFiles(into, before, after) : [];
    writeStore(into, after);
    return kept;
  }

  const keptFiles = folder === undefined ? [] : writingIn(folder, () => write(folder));
  const refused = after.flatMap(({ printed: { name }, verdict: { reason } }) =>
    reason !== undefined && names.has(name) ? [{ name, reason }] : [],
  );
  const blocked = judged.slice(0, given.length).map(({ card, obstacles }) => ({ name: card.printed.name, obstacles }));
  return {
    total: names.size,
    accepted: names.size - refused.length,
    refused,
    stored: folder === undefined ? 0 : after.filter(({ verdict }) => verdict.definition).length,
    keptFiles,
    ...(findsBlockers && { blockers: rankBlockers(blocked) }),
  };
}
