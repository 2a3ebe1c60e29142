import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import type { Catalog } from '../../catalog/catalog.ts';
import { exportDeck, exportTarget } from '../../decks/export.ts';
import { loadFormat } from '../../decks/formats.ts';
import { basicLand, suggestLands } from '../../decks/lands.ts';
import { laidOut } from '../../decks/tally.ts';
import { InputError } from '../../input/input-error.ts';
import { COLORS } from '../../language/vocabulary.ts';
import {
  type DeckCards,
  type Exported,
  exportRequestSchema,
  type Lands,
  landsRequestSchema,
  type Review,
  readQuerySchema,
  reviewRequestSchema,
} from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { shownCard } from '../cards/shown-card.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { takeFiles } from '../http/take-files.ts';
import { catalogFor } from '../sets/naming.ts';
import { allowedIn } from './allowed.ts';
import { openListThread } from './list-thread.ts';
import { mapPaced } from './paced.ts';
import { readingOf } from './reading.ts';
import { verdictOn } from './verdict.ts';

/** A list is read again at each pause in typing it. */
const FILES_FOR_EACH_POST = 2;

function landsFor(deck: DeckCards, size: number, catalog: Catalog): Lands {
  const basics = COLORS.flatMap((color) => basicLand(color, catalog) ?? []);
  const { cards, commander } = laidOut(deck, catalog);
  const known = [...commander, ...cards].filter((card) => 'types' in card);
  const suggested = suggestLands(
    known.filter((card) => !basics.includes(card)),
    size,
    catalog,
  );
  return basics.map((basic) => ({
    count: suggested.find(({ card }) => card === basic)?.count ?? 0,
    card: shownCard(basic, catalog),
  }));
}

/** `app` is a scope of its own, so that only these routes take a file for a body. */
export function addBuilderRoutes(app: FastifyInstance, house: House, read: RouteShorthandOptions): void {
  const { limits, report } = house;
  const thread = openListThread(report);
  const file = perMinute(FILES_FOR_EACH_POST * limits.postsPerMinute);
  app.addHook('onClose', () => thread.close());
  takeFiles(app, `That is too large. A deck file has at most ${WIRE_LIMITS.deckFileBytes / 2 ** 20} MB.`);

  app.post('/api/decks/read', { ...file, bodyLimit: WIRE_LIMITS.deckFileBytes }, async ({ body, query }) => {
    const { format } = parsed(readQuerySchema, query);
    if (!(body instanceof Uint8Array)) throw new InputError('Send the deck file as application/octet-stream.');
    return readingOf(await thread.read(body), format, await catalogFor(house, query));
  });
  app.post('/api/decks/review', read, async ({ body, query }): Promise<Review> => {
    const catalog = await catalogFor(house, query);
    const { deck, format, show } = parsed(reviewRequestSchema, body);
    const cards = await mapPaced(new Set(show), (name) => {
      const card = catalog.find(name);
      return card === undefined ? [] : [{ name, card: shownCard(card, catalog) }];
    });
    const rules = loadFormat(format);
    return {
      ...(await verdictOn(deck, rules, catalog)),
      allowed: allowedIn(laidOut(deck, catalog), rules),
      cards: cards.flat(),
    };
  });
  app.post('/api/decks/lands', read, async ({ body, query }) => {
    const { deck, size } = parsed(landsRequestSchema, body);
    return landsFor(deck, size, await catalogFor(house, query));
  });
  app.post('/api/decks/export', file, async ({ body, query }): Promise<Exported> => {
    const catalog = await catalogFor(house, query);
    const { deck, name, to } = parsed(exportRequestSchema, body);
    const { text, losses } = exportDeck({ ...deck, companion: [] }, name, exportTarget(to), catalog);
    return { text, losses: losses.map(({ message }) => message) };
  });
}
