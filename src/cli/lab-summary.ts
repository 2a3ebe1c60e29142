// The lab's report, for a terminal.

import { counted } from '../input/wording.ts';
import type { GameRow, LabReport, Results, WinRate } from '../lab/index.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { CHART_SCALE, chart, interval, paragraph, percent } from './lab-figures.ts';
import { tabulated } from './output.ts';

const MOST_PROBLEMS = 5;
const VERDICT_STYLES = { better: 'green', worse: 'red', unclear: 'yellow', same: 'bold' } as const;

function withRoughInterval(winRate: WinRate): string {
  const { rate, low, high } = winRate;
  return rate === null ? '-' : `${percent(winRate)} (${Math.round(100 * low)} to ${Math.round(100 * high)})`;
}

function matchupTable(results: Results): Line[] {
  const rows = [...results.opponents, { ...results, name: 'Whole field' }].map(
    ({ name, overall, onThePlay, onTheDraw }) => [
      name,
      chart(overall),
      String(overall.games),
      percent(overall),
      interval(overall),
      withRoughInterval(onThePlay),
      withRoughInterval(onTheDraw),
    ],
  );
  return tabulated(
    [['Opponent', CHART_SCALE, 'Games', 'Win rate', '95% interval', 'On the play', 'On the draw'], ...rows],
    2,
  );
}

function totals({ overall: { wins, losses, draws, noResult }, length: { mean, median } }: Results): Line[] {
  const score = `${wins} won, ${losses} lost, ${draws} drawn, ${noResult} without a result.`;
  const pace =
    mean === null ? '' : ` A game lasts ${mean.toFixed(1)} turns (median ${median}), counting both players'.`;
  return paragraph(score + pace);
}

function cardTable({ cards }: Results): Line[] {
  const rows = cards.map(({ name, copies, drawn, notDrawn }) => [
    `${copies} ${name}`,
    String(drawn.games),
    percent(drawn),
    interval(drawn),
    percent(notDrawn),
  ]);
  return tabulated([['Card', 'Games drawn', 'Win rate', '95% interval', 'When not drawn'], ...rows], 1);
}

function swapLines({ changes, comparison, results }: NonNullable<LabReport['swap']>): Line[] {
  const added = { ...results, cards: results.cards.filter(({ name }) => changes.some(({ add }) => add === name)) };
  const made = changes.map(({ copies, remove, add }) => `${copies} ${remove} out, ${copies} ${add} in`).join('; ');
  return [
    styled('bold', `With the swap: ${made}`),
    '',
    ...matchupTable(results),
    ...totals(results),
    '',
    ...(added.cards.length > 0 ? [...cardTable(added), ''] : []),
    styled(VERDICT_STYLES[comparison.verdict], comparison.headline),
    ...paragraph(comparison.explanation),
    '',
  ];
}

function problemLines(games: readonly GameRow[]): Line[] {
  const problems = games.flatMap(({ game, problem, swapped }) => [
    ...(problem ? [`Game ${game}: ${problem}`] : []),
    ...(swapped?.problem ? [`Game ${game} with the swap: ${swapped.problem}`] : []),
  ]);
  if (problems.length === 0) return [];
  const heading = `The rates leave out ${counted(problems.length, 'game')} without a result; --csv games lists all games.`;
  return [...[heading, ...problems.slice(0, MOST_PROBLEMS)].map((text) => styled('red', text)), ''];
}

export function labSummary(report: LabReport, games: readonly GameRow[]): Line[] {
  const { deck, format, seed, planned, played, results, swap, note } = report;
  const count = played < planned ? `stopped after ${played} of ${planned} games` : counted(played, 'game');
  return [
    styled('bold', `${deck} against ${counted(results.opponents.length, 'deck')} in ${format}: ${count}, seed ${seed}`),
    '',
    ...matchupTable(results),
    ...totals(results),
    '',
    ...cardTable(results),
    ...paragraph(
      'Drawn: a copy was in the opening hand that was kept, or was drawn later. Long games draw more cards, so hold a card against the others, and confirm with --swap.',
      'dim',
    ),
    '',
    ...(swap === null ? [] : swapLines(swap)),
    ...problemLines(games),
    ...paragraph(note),
    styled('dim', 'To read any game, add --replay and its number.'),
  ];
}
