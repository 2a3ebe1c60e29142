// Every physical card is given a name of its own, so that any mention of it in any message can be found.
import { describe, expect, test } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { loadDeck } from '../../src/decks/deck.ts';
import { Game, Journal, type LogRecord, type View, type Viewer } from '../../src/engine/index.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { serverMessageSchema } from '../../src/protocol/wire/messages.ts';
import { chanceFrom } from '../../src/server/secrets.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { unpackMove } from '../../src/server/table/stored-move.ts';
import { BOT, host, join, newTable, PERSON, testServer, watch } from '../support/test-server.ts';

/** It has a letter that no random id or key can have. */
const MARK = /Zþ\d+/g;
const SEED = 'leaks';

function markedDecks(ids: readonly string[]): CardDefinition[][] {
  return ids.map((id, seat) =>
    loadDeck(id, bundledCatalog()).cards.map((card, index) => ({
      ...card,
      name: `Zþ${seat + 1}0${index} ${card.name}`,
    })),
  );
}

interface Fact {
  readonly seq: number;
  readonly view: View;
  readonly records: readonly LogRecord[];
}

/** What the referee knew at each move, read from what was stored. */
interface Truth {
  readonly facts: Fact[];
  readonly secrets: Set<string>;
}

function marksIn(value: unknown): string[] {
  return JSON.stringify(value).match(MARK) ?? [];
}

/** From zones, questions and events. It does not use the engine's own judgement of who may see what. */
function shownAt({ view, records }: Fact, viewer: Viewer): string[] {
  const isPublic = (zone: string | null): boolean => !['hand', 'library', 'nowhere', null].includes(zone);
  const objects = Object.values(view.objects).filter(
    ({ zone, owner }) => isPublic(zone) || (zone === 'hand' && owner === viewer),
  );
  const { decision } = view;
  const options =
    decision?.kind === 'select' && decision.seat === viewer ? decision.groups.flatMap((each) => each.options) : [];
  const events = records.filter(
    ({ entry: { kind, player, to } }) => kind === 'reveal' || isPublic(to) || (kind === 'look' && player === viewer),
  );
  return marksIn([
    objects.map(({ name }) => name),
    options.map((id) => view.objects[id]?.name),
    events.map(({ entry }) => entry.subject),
  ]);
}

function leaksIn(sent: readonly string[], viewer: Viewer, { facts, secrets }: Truth): string[] {
  const leaks = new Set<string>();
  const known = new Set<string>();
  let passed = 0;
  for (const text of sent) {
    const message = serverMessageSchema.parse(JSON.parse(text));
    const game = message.type === 'state' ? message.game : null;
    for (let fact = facts[passed]; fact !== undefined && fact.seq <= (game?.seq ?? 0); fact = facts[++passed])
      for (const mark of shownAt(fact, viewer)) known.add(mark);
    for (const mark of text.match(MARK) ?? []) if (!known.has(mark)) leaks.add(`the card ${mark}`);
    for (const secret of secrets) if (text.includes(secret)) leaks.add('a secret');
    if (message.type !== 'state' || game === null) continue;
    if (JSON.stringify(message).length !== text.length) leaks.add('a field outside the schema');
    if (game.view.result === null && message.table.replay !== null) leaks.add('a replay');
    const listed = game.view.players.flatMap(({ hand, library }) => [...hand, ...library.map(({ id }) => id)]);
    for (const id of listed) {
      const [mark = ''] = marksIn(facts[passed - 1]?.view.objects[id]?.name ?? '');
      if (!known.has(mark)) leaks.add(`the place of ${mark}`);
    }
  }
  return [...leaks];
}

async function recordedGame(
  ids: readonly string[],
): Promise<{ truth: Truth; ada: string[]; ben: string[]; spectator: string[] }> {
  const decks = markedDecks(ids);
  const store = await openSqlite(':memory:');
  const { url } = await testServer({ db: store, seed: SEED, catalog: bundledCatalog(decks.flat()) });
  const [first, second, ...rest] = decks.map((cards) => ({ list: cards.map(({ name }) => `1 ${name}`).join('\n') }));
  const ada = await host(
    url,
    newTable([PERSON, ...rest.map((deck) => ({ ...BOT, deck }))], { undo: true, clockMinutes: 180 }, first),
  );
  const spectator = await watch(url, ada);
  const ben = await join(url, ada, 'Ben', second);
  await Promise.all([ada.client, ben.client, spectator].map((client) => client.play()));

  const truth: Truth = { facts: [], secrets: new Set([ada.token, ben.token, chanceFrom(SEED)('game 1')]) };
  const journal = new Journal();
  for (const { saves, page } of (await store.moves(ada.table, 1)).map(unpackMove)) {
    const { seq, records } = page;
    for (const saved of saves)
      truth.facts.push({ seq, records, view: Game.restore(saved, {}, journal).view('referee') });
    for (const key of JSON.stringify(saves).match(/[\da-f]{64}/g) ?? []) truth.secrets.add(key);
  }
  return { truth, ada: ada.client.raw, ben: ben.client.raw, spectator: spectator.raw };
}

describe('through a whole game', () => {
  test.each([
    [['skyward', 'gravebloom']],
    [['spellfire', 'lifeblood']],
    [['stampede', 'spellfire', 'skyward', 'gravebloom']],
  ])('of %j, no seat or spectator is sent a hidden card, a place in a library or a key', async (ids) => {
    const { truth, ada, ben, spectator } = await recordedGame(ids);
    expect(leaksIn(ada, 0, truth)).toEqual([]);
    expect(leaksIn(ben, 1, truth)).toEqual([]);
    expect(leaksIn(spectator, 'spectator', truth)).toEqual([]);
    expect(new Set(marksIn(spectator)).size).toBeGreaterThan(15);
  });

  test("the check finds a seat's own hand, a card one move early, a library's order and the random key", async () => {
    const { truth, ada, spectator } = await recordedGame(['skyward', 'gravebloom']);
    expect(leaksIn(ada, 1, truth).length).toBeGreaterThanOrEqual(7);

    const late = truth.facts.map((fact) => ({ ...fact, seq: fact.seq + 1 }));
    expect(leaksIn(spectator, 'spectator', { ...truth, facts: late })).not.toEqual([]);

    const opening = spectator.find((text) => text.includes('"game":{"seq":1,')) ?? '';
    const top = JSON.stringify(truth.facts[0]?.view.players[0]?.library.slice(0, 1));
    expect(leaksIn([opening.replace('"library":[]', `"library":${top}`)], 'spectator', truth)).toEqual([
      expect.stringContaining('the place of'),
    ]);

    expect(truth.secrets.size).toBe(4);
    const error = JSON.stringify({ type: 'error', id: null, code: 'fault', message: [...truth.secrets].at(-1) });
    expect(leaksIn([error], 'spectator', truth)).toEqual(['a secret']);
  });
});
