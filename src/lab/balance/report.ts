import { bestFirst, sumOf } from '../../bots/heuristic/ranking.ts';
import { counted } from '../../decks/tally.ts';
import { manaColors, parseMana } from '../../language/mana.ts';
import { type WinRate, winRateOf } from '../results.ts';
import { BOT } from './batch.ts';
import { lettersOf, nameOf } from './colors.ts';
import { placeOf } from './plan.ts';
import type { BalanceRun, CardTally } from './run.ts';

/** Grows when a reader of the last one would misread it. New fields do not count. */
const REPORT_VERSION = 1;
const MOST_LISTED = 100;
/** Or the list would be headed by cards that won their only game. */
const RANKED_FROM = 20;

const NOTE = `These numbers describe bot play: bots made every pick and deck, and the ${BOT} bot played both seats. People play differently, and a card that needs planning or a deck built around it may do worse here than in good hands.`;

export interface ColorBalance {
  readonly name: string;
  /** As letters, such as `WU`. */
  readonly colors: string;
  readonly decks: number;
  readonly played: WinRate;
}

export interface CardBalance {
  readonly name: string;
  readonly rarity: string;
  /** Of its mana cost, as letters. */
  readonly colors: string;
  /** Copies. */
  readonly opened: number;
  readonly inDecks: number;
  /** From 1, for the first pick of a pack. */
  readonly meanPick: number | null;
  /** The games in which a seat drew it. */
  readonly drawn: WinRate;
  /** The games in which a seat cast it, or played it as a land. */
  readonly cast: number;
  readonly status: 'cast' | 'never_cast' | 'never_in_deck' | 'never_opened';
  /** Where its whole interval lies against the report's `usualRate`. */
  readonly standing: 'above' | 'below' | 'unclear';
}

export interface StoppedGame {
  /** Both from 1. */
  readonly game: number;
  readonly draft: number;
  readonly turns: number;
  readonly problem: string;
  readonly culprit: string | null;
}

export interface BalanceReport {
  readonly version: number;
  readonly note: string;
  readonly set: string;
  readonly edition: string | null;
  readonly bot: string;
  readonly seed: string;
  /** Those that were held. */
  readonly drafts: number;
  /** Games. */
  readonly planned: number;
  readonly played: number;
  readonly draws: number;
  readonly meanTurns: number | null;
  /** The win rate when drawn of all cards together. */
  readonly usualRate: number | null;
  /** A card that was drawn in fewer games comes after all the others. */
  readonly rankedFrom: number;
  /** Decks with the colour; and decks by exactly their colours. In each list the highest rate comes first. */
  readonly colors: ColorBalance[];
  readonly pairs: ColorBalance[];
  readonly cards: CardBalance[];
  readonly stopped: {
    readonly count: number;
    readonly culprits: { readonly name: string; readonly count: number }[];
    /** The first of them. */
    readonly games: StoppedGame[];
  };
}

function share(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function statusOf({ opened, inDecks, cast }: CardTally): CardBalance['status'] {
  if (opened === 0) return 'never_opened';
  if (inDecks === 0) return 'never_in_deck';
  return cast === 0 ? 'never_cast' : 'cast';
}

function standingOf({ low, high }: WinRate, usual: number | null): CardBalance['standing'] {
  if (usual !== null && low > usual) return 'above';
  return usual !== null && high < usual ? 'below' : 'unclear';
}

function cardsOf({ cards }: BalanceRun): Pick<BalanceReport, 'usualRate' | 'cards'> {
  const rated = [...cards.values()].map((tally) => ({ tally, drawn: tally.drawn.winRate() }));
  const usualRate = share(
    sumOf(rated, ({ drawn }) => drawn.wins),
    sumOf(rated, ({ drawn }) => drawn.games),
  );
  const rows = rated.map(({ tally, drawn }): CardBalance => {
    const { definition, rarity, opened, inDecks, pickSum, cast } = tally;
    return {
      name: definition.name,
      rarity,
      colors: lettersOf(manaColors(parseMana(definition.cost ?? '{0}'))),
      opened,
      inDecks,
      meanPick: share(pickSum, opened),
      drawn,
      cast,
      status: statusOf(tally),
      standing: standingOf(drawn, usualRate),
    };
  });
  const byRate = bestFirst(rows, ({ drawn }) => drawn.rate ?? -1);
  return { usualRate, cards: bestFirst(byRate, ({ drawn }) => Number(drawn.games >= RANKED_FROM)) };
}

/** A colour that nobody played is news, and most of the combinations that nobody played are not. */
function colorsOf({ colors }: BalanceRun, isExact: boolean): ColorBalance[] {
  const rows = colors
    .filter((group) => group.isExact === isExact && (group.decks > 0 || !isExact))
    .map((group) => ({
      name: nameOf(group),
      colors: lettersOf(group.mask),
      decks: group.decks,
      played: group.record.winRate(),
    }));
  return bestFirst(rows, ({ played }) => played.rate ?? -1);
}

export function stoppedGames({ stopped }: BalanceRun): StoppedGame[] {
  return stopped
    .toSorted((a, b) => a.game - b.game)
    .map(({ game, turns, problem, culprit }) => ({
      game: game + 1,
      draft: placeOf(game).draft + 1,
      turns,
      problem: problem ?? '',
      culprit,
    }));
}

export function balanceReportOf(run: BalanceRun): BalanceReport {
  const { booster, edition, seed, games: planned } = run.plan;
  const { games, draws } = winRateOf(run.onThePlay);
  const stopped = stoppedGames(run);
  const culprits = bestFirst(counted(stopped.flatMap(({ culprit }) => culprit ?? [])), ({ count }) => count);
  return {
    version: REPORT_VERSION,
    note: NOTE,
    set: booster.name,
    edition,
    bot: BOT,
    seed,
    drafts: run.drafted.size,
    planned,
    played: run.played,
    draws,
    meanTurns: share(run.turns, games),
    colors: colorsOf(run, false),
    pairs: colorsOf(run, true),
    rankedFrom: RANKED_FROM,
    ...cardsOf(run),
    stopped: { count: stopped.length, culprits, games: stopped.slice(0, MOST_LISTED) },
  };
}
