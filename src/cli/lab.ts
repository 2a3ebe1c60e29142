import type { Catalog } from '../catalog/catalog.ts';
import { bundledDecks, loadDeck } from '../decks/deck.ts';
import { type Format, loadFormat } from '../decks/formats.ts';
import { legalityProblems } from '../decks/legality.ts';
import { InputError } from '../input/input-error.ts';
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
  Run,
  runLab,
} from '../lab/index.ts';
import { onWorkers } from './lab-database.ts';
import { labReplay } from './lab-replay.ts';
import { tableNamed, untilInterrupted } from './lab-run.ts';
import { labSummary } from './lab-summary.ts';
import { type Globals, printNotes, type Report } from './output.ts';
import { botNamed, deckNamed } from './seats.ts';
import { userCatalog } from './user-catalog.ts';

/** A worker cannot be stopped from here, as a thread can, so a game that would never end needs some limit. */
const WORKER_GAME_MS = 10 * 60_000;

export interface LabFlags {
  readonly against?: readonly string[];
  readonly swap?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly bot: string;
  readonly format?: string;
  readonly threads?: number;
  readonly db?: string | true;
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

function csvTable({ csv, swap, replay }: LabFlags, globals: Globals): CsvTable | undefined {
  if (csv !== undefined && replay !== undefined) throw new InputError('Give --csv or --replay, not both.');
  const table = tableNamed(csv, CSV_TABLES, globals);
  if (table === 'swap' && swap === undefined) throw new InputError('The table "swap" needs --swap.');
  return table;
}

export async function lab(named: string, flags: LabFlags, globals: Globals): Promise<Report> {
  const { replay, swapped = false, threads, db } = flags;
  const table = csvTable(flags, globals);
  if (swapped && (replay === undefined || flags.swap === undefined))
    throw new InputError('--swapped goes with --replay and --swap.');
  const plan = planFor(named, flags, await userCatalog(globals));
  if (replay !== undefined) return labReplay(plan, { game: replay - 1, version: Number(swapped) });
  const run = await untilInterrupted(plan.changes.length > 0 ? 'pairs of games' : 'games', threads, (options) =>
    db === undefined ? runLab(plan, options) : onWorkers(new Run(plan), db, { ...options, gameMs: WORKER_GAME_MS }),
  );
  const json = documentOf(run);
  if (!run.isComplete) printNotes([{ message: `Stopped after ${json.played} of ${json.planned} games.` }]);
  return {
    json,
    lines: table === undefined ? labSummary(json, json.games) : [...csvLines(run, table)],
    isWrong: [json.results, json.swap?.results].some((each) => (each?.overall.noResult ?? 0) > 0),
  };
}
