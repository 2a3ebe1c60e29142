import { loadFormat } from '../decks/formats.ts';
import { setupOf } from '../decks/setup.ts';
import { counted } from '../input/wording.ts';
import { wilson } from '../lab/statistics.ts';
import { type SimResult, simulate } from '../sim/index.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { playersOf, type SeatFlags } from './agents.ts';
import { type Globals, type Report, tabulated } from './output.ts';
import { withProgress } from './progress.ts';
import { deckNamed } from './seats.ts';
import { catalogOptions, userCatalog } from './user-catalog.ts';

export interface SimFlags extends SeatFlags {
  readonly games: number;
  readonly seed: string;
  readonly format?: string;
  readonly threads: number;
  readonly check?: boolean;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function interval(wins: number, games: number): string {
  const { low, high } = wilson(wins, games);
  return `${percent(low)} to ${percent(high)}`;
}

function summary(result: SimResult, names: readonly string[], bots: readonly string[], seed: string): Line[] {
  const { games, wins, draws, errors, turns, spells, cpuSeconds, failures } = result;
  const rows = wins.map((won, seat) => [
    names[seat] ?? '',
    bots[seat] ?? '',
    String(won),
    percent(won / games),
    interval(won, games),
  ]);
  const pace = `${(turns / games).toFixed(1)} turns and ${(spells / games).toFixed(1)} spells a game`;
  return [
    ...tabulated([['Deck', 'Bot', 'Wins', 'Win rate', '95% interval'], ...rows], 2),
    '',
    `${counted(games, 'game')}, ${counted(draws, 'draw')}, ${counted(errors, 'error')}; ${pace}.`,
    styled('dim', `Seed ${seed}, ${cpuSeconds.toFixed(2)} CPU seconds.`),
    ...failures.map(({ game, message }) => styled('red', `Game ${game}: ${message}`)),
  ];
}

export async function sim(named: readonly string[], flags: SimFlags, globals: Globals): Promise<Report> {
  const { games, seed, threads, check } = flags;
  const players = playersOf(named.length, flags);
  const bots = players.map((player) => (typeof player === 'string' ? player : 'agent'));
  const catalog = await userCatalog(globals);
  const loaded = named.map((each) => deckNamed(each, catalog, flags.format));
  const setup = setupOf(loaded, loadFormat(flags.format ?? 'casual'));
  const names = loaded.map(({ name }) => name);
  const result = await withProgress('games', (onProgress) =>
    simulate({
      ...setup,
      bots: players,
      games,
      seed,
      threads,
      check,
      catalogOptions: catalogOptions(globals),
      onProgress,
    }),
  );
  return {
    json: { ...result, decks: names, bots, seed },
    lines: summary(result, names, bots, seed),
    isWrong: result.errors > 0,
  };
}
