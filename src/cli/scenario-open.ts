import type { Seat } from '../engine/index.ts';
import { InputError, quote } from '../input/input-error.ts';
import { letterOf, openScenarioFile, SEAT_LETTERS } from '../scenario/index.ts';
import { type Opening, startServer } from '../server/index.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { openInBrowser } from './browser.ts';
import type { Globals, Report } from './output.ts';
import { closeOnSignal } from './service.ts';
import { userCatalog } from './user-catalog.ts';

export interface OpenFlags {
  readonly port?: number;
  readonly seat?: string;
  readonly pick?: string;
  readonly bots?: boolean;
  readonly browser: boolean;
}

function seatCalled(letter: string, letters: readonly string[]): Seat {
  const seat = letters.indexOf(letter.trim().toUpperCase());
  if (seat >= 0) return seat;
  throw new InputError({
    message: `There is no seat ${quote(letter)}.`,
    hint: `The seats are: ${letters.join(', ')}.`,
  });
}

function describeLink(letter: string, link: string | null, isOwn: boolean): Line {
  if (link === null) return `Seat ${letter}  a bot`;
  return isOwn ? [`Seat ${letter}  `, styled('bold', link), '  (you)'] : `Seat ${letter}  ${link}`;
}

/** Reports once the table is set. The server keeps the process alive. */
export async function scenarioOpen(file: string, flags: OpenFlags, globals: Globals): Promise<Report> {
  // The server is not given the scenario's own cards, so that it knows them for custom ones.
  const catalog = await userCatalog(globals);
  const { name, why, game, seat: usual } = openScenarioFile(file, catalog, flags.pick);
  const letters = SEAT_LETTERS.slice(0, game.view('spectator').players.length);
  const own = flags.seat === undefined ? usual : seatCalled(flags.seat, letters);
  const seats: Opening['seats'] = letters.map((letter, seat) => ({
    name: `Player ${letter}`,
    bot: flags.bots && seat !== own ? 'heuristic' : undefined,
  }));
  const server = await startServer({ db: ':memory:', port: flags.port, catalog });
  const { table, tokens, watchKey } = await server
    .openTable({ game, seats, fullControl: true })
    .catch(async (error) => {
      await server.close();
      throw error;
    });
  closeOnSignal(server);
  const page = `${server.url}/t/${table}`;
  const links = tokens.map((token) => token && `${page}#seat=${token}`);
  const link = links[own] ?? page;
  const watch = `${page}#watch=${watchKey}`;
  if (flags.browser) openInBrowser(link);
  return {
    json: {
      name,
      url: server.url,
      port: server.port,
      table,
      seat: letterOf(own),
      link,
      links: Object.fromEntries(letters.map((letter, seat) => [letter, links[seat]])),
      watch,
    },
    lines: [
      styled('bold', name),
      ...(why.trim() === '' ? [] : why.trim().split(/\r?\n/)),
      '',
      ...letters.map((letter, seat) => describeLink(letter, links[seat] ?? null, seat === own)),
      `Watch   ${watch}`,
      styled('dim', 'Nothing is saved. Ctrl+C stops the server.'),
    ],
  };
}
