import { type Cell, csvCell, RATE_COLUMNS, rateCells } from './csv-cells.ts';
import { gameRows, type LabReport, reportOf } from './report.ts';
import type { Results } from './results.ts';
import type { Run } from './run.ts';

export const CSV_TABLES = ['matchups', 'cards', 'games', 'swap'] as const;
export type CsvTable = (typeof CSV_TABLES)[number];

const SEATINGS = { overall: 'either', onThePlay: 'play', onTheDraw: 'draw' } as const;

function byVersion({ results, swap }: LabReport, rowsOf: (results: Results) => Cell[][]): Cell[][] {
  return Object.entries({ original: results, ...(swap && { swapped: swap.results }) }).flatMap(([version, its]) =>
    rowsOf(its).map((row) => [version, ...row]),
  );
}

function matchupRows(results: Results): Cell[][] {
  return [{ ...results, name: 'Whole field' }, ...results.opponents].flatMap((matchup) =>
    (['overall', 'onThePlay', 'onTheDraw'] as const).map((key) => [
      matchup.name,
      SEATINGS[key],
      ...rateCells(matchup[key]),
    ]),
  );
}

function cardRows({ cards }: Results): Cell[][] {
  return cards.flatMap(({ name, copies, drawn, notDrawn }) => [
    [name, copies, 'drawn', ...rateCells(drawn)],
    [name, copies, 'not drawn', ...rateCells(notDrawn)],
  ]);
}

function trialRows(run: Run): Cell[][] {
  return gameRows(run).flatMap((row) =>
    Object.entries({ original: row, ...(row.swapped && { swapped: row.swapped }) }).map(([version, trial]) => {
      const { result, turns, problem } = trial;
      return [version, row.game, row.opponent, row.onThePlay ? 'play' : 'draw', result, turns, problem];
    }),
  );
}

function swapRows({ swap }: LabReport): Cell[][] {
  if (swap === null) return [];
  const { pairs, gained, lost, difference, low, high, p, verdict } = swap.comparison;
  const changes = swap.changes.map(({ copies, remove, add }) => `${remove} to ${add} (${copies})`).join(', ');
  return [[changes, pairs, gained, lost, difference, low, high, p, verdict]];
}

const TABLES: Readonly<Record<CsvTable, (report: LabReport, run: Run) => [string[], Cell[][]]>> = {
  matchups: (report) => [['version', 'opponent', 'on_the', ...RATE_COLUMNS], byVersion(report, matchupRows)],
  cards: (report) => [['version', 'card', 'copies', 'when', ...RATE_COLUMNS], byVersion(report, cardRows)],
  games: (_, run) => [['version', 'game', 'opponent', 'on_the', 'result', 'turns', 'problem'], trialRows(run)],
  swap: (report) => [
    ['swap', 'pairs', 'gained', 'lost', 'difference', 'low_95', 'high_95', 'p', 'verdict'],
    swapRows(report),
  ],
};

/** Every row names the deck and says that bots played it, so that no extract loses either. */
export function* csvLines(run: Run, table: CsvTable): Generator<string> {
  const report = reportOf(run);
  const [columns, rows] = TABLES[table](report, run);
  yield ['deck', ...columns, 'played_by'].join(',');
  for (const row of rows) yield [report.deck, ...row, `${report.bot} bots`].map(csvCell).join(',');
}
