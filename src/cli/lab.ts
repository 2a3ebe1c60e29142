import { availableParallelism } from 'node:os';
import type { Catalog } from '../catalog/catalog.ts';
import { bundledDecks, loadDeck } from '../decks/deck.ts';
import { type Format, loadFormat } from '../decks/formats.ts';
import { legalityProblems } from '../decks/legality.ts';
import {
  CSV_TABLES,
  type CsvTable,
  csvLines,
  documentOf,
  hasSameCards,
  type LabDeck,
  type Plan,
  parseSwap,
  planOf,
  type Run,
  runLab,
} from '../lab/index.ts';
import { InputError, quote } from '../language/input-error.ts';
import { labReplay } from './lab-replay.ts';
import { labSummary } from './lab-summary.ts';
import { type Globals, printNotes, type Report } from './output.ts';
import { withProgress } from './progress.ts';
import { botNamed, deckNamed } from './seats.ts';
import { userCatalog } from './user-catalog.ts';

const MOST_USUAL_THREADS = 8;

export interface LabFlags {
  readonly against?: readonly string[];
  readonly swap?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly bot: string;
  readonly format?: string;
  readonly threads?: number;
  readonly csv?: string | true;
  readonly replay?: number;
  readonly swapped?: boolean;
}

/** The deck itself is left out, since a mirror would only pull its win rate towards a half. */
function bundledField(deck: LabDeck, format: Format, catalog: Catalog): LabDeck[] {
  const field = bundledDecks()
    .filter((each) => (each.format === 'commander') === (format.commander ?? false))
    .map(({ file }) => loadDeck(file, catalog))
    .filter((other) => legalityProblems(other, format, catalog).length === 0 && !hasSameCards(other, deck));
  if (field.length > 0) return field;
  throw new InputError({
    message: `No bundled deck is legal in ${format.title}.`,
    hint: 'Name a field with --against.',
  });
}

function planFor(named: string, flags: LabFlags, catalog: Catalog): Plan {
  const format = loadFormat(flags.format ?? (loadDeck(named, catalog).commander.length > 0 ? 'commander' : 'casual'));
  const deck = deckNamed(named, catalog, format.name);
  const field =
    flags.against?.map((each) => deckNamed(each, catalog, format.name)) ?? bundledField(deck, format, catalog);
  const swaps = flags.swap?.map((each) => parseSwap(each, catalog));
  return planOf(
    { deck, field, format, swaps, games: flags.games, seed: flags.seed, bot: botNamed(flags.bot) },
    catalog,
  );
}

function csvTable({ csv, swap, replay }: LabFlags, { json }: Globals): CsvTable | undefined {
  if (csv === undefined) return undefined;
  if (json || replay !== undefined) throw new InputError(`Give --csv or ${json ? '--json' : '--replay'}, not both.`);
  const table = csv === true ? 'matchups' : CSV_TABLES.find((each) => each === csv);
  if (table === undefined)
    throw new InputError({
      message: `There is no table ${quote(String(csv))}.`,
      hint: `The tables are: ${CSV_TABLES.join(', ')}.`,
    });
  if (table === 'swap' && swap === undefined) throw new InputError('The table "swap" needs --swap.');
  return table;
}

async function runUntilInterrupted(plan: Plan, threads: number): Promise<Run> {
  const interruption = new AbortController();
  const stop = (): void => interruption.abort();
  process.on('SIGINT', stop);
  try {
    return await withProgress(plan.changes.length > 0 ? 'pairs of games' : 'games', (onProgress) =>
      runLab(plan, { threads, onProgress, signal: interruption.signal }),
    );
  } finally {
    process.off('SIGINT', stop);
  }
}

export async function lab(named: string, flags: LabFlags, globals: Globals): Promise<Report> {
  const { replay, swapped = false, threads = Math.min(MOST_USUAL_THREADS, availableParallelism()) } = flags;
  const table = csvTable(flags, globals);
  if (swapped && (replay === undefined || flags.swap === undefined))
    throw new InputError('--swapped goes with --replay and --swap.');
  const plan = planFor(named, flags, await userCatalog(globals));
  if (replay !== undefined) return labReplay(plan, { game: replay - 1, version: Number(swapped) });
  const run = await runUntilInterrupted(plan, threads);
  const json = documentOf(run);
  if (!run.isComplete) printNotes([{ message: `Stopped after ${json.played} of ${json.planned} games.` }]);
  return {
    json,
    lines: table === undefined ? labSummary(json, json.games) : [...csvLines(run, table)],
    isWrong: [json.results, json.swap?.results].some((each) => (each?.overall.noResult ?? 0) > 0),
  };
}
