import { type Cell, csvCell, RATE_COLUMNS, rateCells } from '../csv-cells.ts';
import { type BalanceReport, balanceReportOf, stoppedGames } from './report.ts';
import type { BalanceRun } from './run.ts';

export const BALANCE_TABLES = ['cards', 'colors', 'stopped'] as const;
type BalanceTable = (typeof BALANCE_TABLES)[number];

const TABLES: Readonly<Record<BalanceTable, (report: BalanceReport, run: BalanceRun) => [string[], Cell[][]]>> = {
  cards: ({ cards }) => [
    [
      'card',
      'rarity',
      'colors',
      'status',
      'opened',
      'mean_pick',
      'in_decks',
      'games_cast',
      ...RATE_COLUMNS,
      'standing',
    ],
    cards.map(({ name, rarity, colors, status, opened, meanPick, inDecks, cast, drawn, standing }) => [
      ...[name, rarity, colors, status, opened, meanPick, inDecks, cast],
      ...rateCells(drawn),
      standing,
    ]),
  ],
  colors: ({ colors, pairs }) => [
    ['decks_with', 'name', 'colors', 'decks', ...RATE_COLUMNS],
    Object.entries({ 'at least': colors, exactly: pairs }).flatMap(([kind, rows]) =>
      rows.map((row) => [kind, row.name, row.colors, row.decks, ...rateCells(row.played)]),
    ),
  ],
  stopped: (_, run) => [
    ['game', 'draft', 'turns', 'problem', 'likely_culprit'],
    stoppedGames(run).map(({ game, draft, turns, problem, culprit }) => [game, draft, turns, problem, culprit]),
  ],
};

/** Every row names the set and says that bots played it, so that no extract loses either. */
export function* balanceCsvLines(run: BalanceRun, table: BalanceTable): Generator<string> {
  const report = balanceReportOf(run);
  const [columns, rows] = TABLES[table](report, run);
  yield ['set', ...columns, 'played_by'].join(',');
  for (const row of rows) yield [report.set, ...row, `${report.bot} bots`].map(csvCell).join(',');
}
