// A set's balance report, for a terminal.

import { counted } from '../input/wording.ts';
import type { BalanceReport, CardBalance, ColorBalance } from '../lab/balance/index.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { CHART_SCALE, chart, interval, paragraph, percent } from './lab-figures.ts';
import { tabulated } from './output.ts';

const MOST_PROBLEMS = 5;
const ABOUT_COLORS =
  "A color counts every game of every deck that has it. A draft's games share decks, so the intervals take only drafts as independent, and are wide when those are few.";
const ABOUT_CARDS =
  'A card counts the games in which a copy was in the opening hand that was kept, or was drawn later. Pick: the average, where 1 is first in its pack. In decks: of the copies opened.';

function colorTable(heading: string, groups: readonly ColorBalance[]): Line[] {
  const rows = groups.map(({ name, decks, played }) => [
    name,
    chart(played),
    String(decks),
    String(played.games),
    percent(played),
    interval(played),
  ]);
  return tabulated([[heading, CHART_SCALE, 'Decks', 'Games', 'Win rate', '95% interval'], ...rows], 2);
}

function cardTable(cards: readonly CardBalance[]): Line[] {
  const rows = cards.map(({ name, rarity, colors, drawn, meanPick, inDecks, opened }) => [
    name,
    colors,
    rarity,
    String(drawn.games),
    percent(drawn),
    interval(drawn),
    meanPick?.toFixed(1) ?? '-',
    `${inDecks}/${opened}`,
  ]);
  return tabulated(
    [['Card', 'Color', 'Rarity', 'Games drawn', 'Win rate', '95% interval', 'Pick', 'In decks'], ...rows],
    3,
  );
}

/** Semicolons, since names have commas. */
function listLines(title: string, names: readonly string[]): Line[] {
  return paragraph(names.length === 0 ? `${title}: none.` : `${title} (${names.length}): ${names.join('; ')}.`);
}

function standingLines({ cards, usualRate }: BalanceReport): Line[] {
  if (usualRate === null) return [];
  const namesOf = (wanted: CardBalance['standing']): string[] =>
    cards.filter(({ standing }) => standing === wanted).map(({ name, drawn }) => `${name} ${percent(drawn)}`);
  return [
    styled('bold', `Cards whose whole interval is clear of the ${(100 * usualRate).toFixed(1)}% of all cards together`),
    ...listLines('Above', namesOf('above')),
    ...listLines('Below', namesOf('below').reverse()),
    styled('dim', 'Up to one card in twenty gets here by chance. Confirm with another seed.'),
    '',
  ];
}

function uncastLines({ cards }: BalanceReport): Line[] {
  const having = (wanted: CardBalance['status']): CardBalance[] => cards.filter(({ status }) => status === wanted);
  return [
    styled('bold', 'Never cast, nor played as a land'),
    ...listLines(
      'In a deck but never cast',
      having('never_cast').map(
        ({ name, drawn }) => `${name} (drawn in ${counted(drawn.games + drawn.noResult, 'game')})`,
      ),
    ),
    ...listLines(
      'Never made a deck',
      having('never_in_deck').map(({ name, opened }) => `${name} (${opened} opened)`),
    ),
    ...listLines(
      'Never opened',
      having('never_opened').map(({ name }) => name),
    ),
    '',
  ];
}

function stoppedLines({ stopped: { count, culprits, games } }: BalanceReport): Line[] {
  if (count === 0) return [];
  const lines = [
    `The rates leave out ${counted(count, 'game')} without a result; --csv stopped lists them.`,
    ...culprits.map((each) => `Likely culprit in ${counted(each.count, 'game')}: ${each.name}`),
    ...games.slice(0, MOST_PROBLEMS).map(({ game, problem }) => `Game ${game}: ${problem}`),
  ];
  return [...lines.map((text) => styled('red', text)), ''];
}

/** The long table comes first, so that the findings are what stays on the screen. */
export function balanceSummary(report: BalanceReport): Line[] {
  const { set, seed, drafts, played, planned, draws, meanTurns, colors, pairs, cards, note } = report;
  const count = played < planned ? `stopped after ${played} of ${planned} games` : counted(played, 'game');
  const title = styled('bold', `${set}: ${counted(drafts, 'draft')}, ${count}, seed ${seed}`);
  if (played === 0) return [title];
  return [
    title,
    ...(meanTurns === null
      ? []
      : [
          `A game lasts ${meanTurns.toFixed(1)} turns, counting both players'; ${counted(draws, 'game')} ended in a draw.`,
        ]),
    '',
    ...cardTable(cards.filter(({ inDecks }) => inDecks > 0)),
    ...paragraph(`${ABOUT_CARDS} Cards with fewer than ${report.rankedFrom} games come last.`, 'dim'),
    '',
    ...colorTable('Color', colors),
    '',
    ...colorTable('Deck', pairs),
    ...paragraph(ABOUT_COLORS, 'dim'),
    '',
    ...standingLines(report),
    ...uncastLines(report),
    ...stoppedLines(report),
    ...paragraph(note),
  ];
}
