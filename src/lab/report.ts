import { libraryLists } from './batch.ts';
import { type Comparison, comparisonOf } from './comparison.ts';
import { pairingOf } from './plan.ts';
import { type Results, resultsOf } from './results.ts';
import type { Run } from './run.ts';
import type { Change } from './swap.ts';
import { NO_DECK_TALLY } from './tally.ts';
import type { Trial } from './trial.ts';

/** Grows when a reader of the last one would misread it. New fields do not count. */
const REPORT_VERSION = 1;

export interface LabReport {
  readonly version: number;
  /** What the numbers do and do not describe. */
  readonly note: string;
  readonly deck: string;
  readonly format: string;
  readonly bot: string;
  readonly seed: string;
  readonly planned: number;
  /** Fewer than `planned` if the run was stopped. */
  readonly played: number;
  readonly results: Results;
  readonly swap: { readonly changes: Change[]; readonly comparison: Comparison; readonly results: Results } | null;
}

export interface GameRow extends Trial {
  /** From 1. */
  readonly game: number;
  readonly opponent: string;
  readonly onThePlay: boolean;
  /** The same game with the swap. */
  readonly swapped: Trial | null;
}

export function reportOf({ plan, tally, isComplete }: Run): LabReport {
  const { versions, field, format, bot, seed, changes } = plan;
  const opponents = field.map(({ name }) => name);
  const lists = libraryLists(plan);
  const resultsFor = (version: number): Results =>
    resultsOf(tally.versions[version] ?? NO_DECK_TALLY, opponents, lists[version] ?? []);
  return {
    version: REPORT_VERSION,
    note: `These numbers describe bot play: the ${bot} bot played both seats. People play differently, and a deck that needs planning may do worse here than in good hands.`,
    deck: versions[0].name,
    format: format.name,
    bot,
    seed,
    planned: plan.games,
    played: tally.games,
    results: resultsFor(0),
    swap:
      versions.length === 1
        ? null
        : { changes: [...changes], comparison: comparisonOf(tally, !isComplete), results: resultsFor(1) },
  };
}

export function gameRows(run: Run): GameRow[] {
  return run.games().flatMap(({ game, trials: [trial, swapped = null] }) => {
    const { opponent, isOnThePlay } = pairingOf(run.plan, game);
    const name = run.plan.field[opponent]?.name ?? '';
    return trial ? [{ game: game + 1, opponent: name, onThePlay: isOnThePlay, ...trial, swapped }] : [];
  });
}

/** The whole of a run, as it is written to JSON. */
export function documentOf(run: Run): LabReport & { readonly games: GameRow[] } {
  return { ...reportOf(run), games: gameRows(run) };
}
