import { createHash, randomInt } from 'node:crypto';
import { bundledDecks } from '../decks/deck.ts';
import { loadFormat } from '../decks/formats.ts';
import { playDuel } from '../terminal/play.ts';
import { openScreen } from '../terminal/screen.ts';
import type { Globals, Report } from './output.ts';
import { botNamed, deckNamed } from './seats.ts';
import { userCatalog } from './user-catalog.ts';

export interface PlayFlags {
  readonly vs?: string;
  readonly format?: string;
  readonly bot: string;
  readonly seed?: string;
}

/** The seed picks it, so that the seed alone brings a game back. */
function bundledDeck(seed: string, other: string | undefined, isCommander: boolean): string {
  const ids = bundledDecks()
    .filter(({ format }) => (format === 'commander') === isCommander)
    .map(({ id }) => id)
    .filter((id) => id !== other);
  return ids[createHash('sha256').update(seed).digest().readUInt32BE() % ids.length] ?? '';
}

export async function play(named: string | undefined, flags: PlayFlags, globals: Globals): Promise<Report> {
  const { seed = String(randomInt(1_000_000)) } = flags;
  const bot = botNamed(flags.bot);
  const catalog = await userCatalog(globals);
  const format = loadFormat(flags.format ?? 'casual');
  const isCommander = Boolean(format.commander);
  const own = named ?? bundledDeck(seed, flags.vs, isCommander);
  const deck = deckNamed(own, catalog, flags.format);
  const opposingDeck = deckNamed(flags.vs ?? bundledDeck(seed, own, isCommander), catalog, flags.format);
  // With --json, stdout is kept for the result.
  const screen = openScreen(process.stdin, globals.json ? process.stderr : process.stdout);
  try {
    const result = await playDuel({ deck, opposingDeck, format, bot, seed, catalog }, screen);
    return { json: { seed, decks: [deck.name, opposingDeck.name], bot, ...result }, lines: [] };
  } finally {
    screen.close();
  }
}
