// Every fixture opens whole, on a server that has none of its cards.
import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.ts';
import { importCards } from '../../src/catalog/import/index.ts';
import { fileStream } from '../../src/catalog/printed/stream.ts';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import { setViewSchema } from '../../src/protocol/wire/sets.ts';
import { importSetFile } from '../../src/sets/import-file.ts';
import { printCard } from '../../src/text/index.ts';
import { scratchFile, scratchFolder } from '../scratch-folder.ts';
import { Drafter } from '../support/event-client.ts';
import { DATABASES } from '../support/postgres.ts';
import { HERON } from '../support/printed-cards.ts';
import { Client } from '../support/protocol-client.ts';
import { getJson, join, post, testServer } from '../support/test-server.ts';
import { adviseOnFailure } from './advice.ts';
import { fixtureFile, fixtureNumbers, readFixture, seenAtEvent, seenAtTable } from './fixture.ts';
import { load } from './rows.ts';

const playMatch = async () => ({ winner: 0, wins: [1, 0], draws: 0 });

function namesShownTo({ game }: Client): string[] {
  return Object.values(game.view.objects).map(({ name }) => name);
}

/** Events are stored and their sentences are not, so a log may be worded anew. Its turns and who and what it names stay. */
function gistOf(log) {
  const names = log.flatMap(({ text }) => text.match(/\b[A-Z]\w+/g));
  return { headings: log.filter(({ kind }) => kind !== 'event'), names: [...new Set(names)] };
}

adviseOnFailure();

describe.each(fixtureNumbers())('fixture %i', (number) => {
  const [keys, seen] = ['keys.json', 'seen.json'].map((name) => readFixture(number, name));

  describe.each(DATABASES)('in $name', ({ fresh }) => {
    async function opened(): Promise<string> {
      const db = await fresh();
      await load(readFixture(number, 'database.json.gz'), db);
      return (await testServer({ db, playMatch })).url;
    }

    async function seatAt(url: string, name: string): Promise<Client> {
      const client = await Client.enter(url, keys[name].table, keys[name].token);
      const [{ log, ...now }, { log: logThen, ...then }] = [seenAtTable(client), seen[name]];
      expect(now).toMatchObject(then);
      expect(gistOf(log)).toMatchObject(gistOf(logThen));
      return client;
    }

    test('has its finished game with the same replay, its waiting table, and its set', async () => {
      const url = await opened();
      await seatAt(url, 'finished');
      const { version: _, ...replay } = readFixture(number, 'replay.json.gz');
      expect(replaySchema.parse(await getJson(`${url}/api/replays/${keys.replay}`))).toMatchObject(replay);

      const client = await seatAt(url, 'waiting');
      await join(url, { ...keys.waiting, client });
      await client.until(({ game }) => game);
      expect(namesShownTo(client).join()).toContain('Mosswick');

      const [set, headers] = [`${url}/api/sets/${keys.set.id}`, { authorization: `Bearer ${keys.set.key}` }];
      const view = setViewSchema.parse(await (await fetch(set, { headers })).json());
      expect(view).toMatchObject(seen.set);
      const removal = { type: 'remove', card: view.cards[0].fingerprint };
      expect((await post(`${set}/changes`, removal)).status).toBe(403);
      expect(await (await post(`${set}/changes`, removal, headers)).json()).toMatchObject({
        cards: view.cards.slice(1).map(({ definition }) => ({ definition })),
      });
    });

    test('shows its unfinished game as it was, which is played to its end and followed by the next', async () => {
      const url = await opened();
      const ada = await seatAt(url, 'unfinished');
      await ada.play();
      expect(ada.game.view.result?.kind).toBe('win');
      await ada.must({ type: 'ready', game: 1 });
      expect(namesShownTo(ada).join()).toContain('Mosswick');
      await ada.must({ type: 'concede_match', game: 2 });
      const replay = await getJson(`${url}/api/replays/${ada.state.table.match.games[0].replay}`);
      expect(replaySchema.parse(replay).frames[0].view.turn).toBe(0);
    });

    test('shows its draft as it was, which is finished', async () => {
      const ada = await Drafter.enter(await opened(), keys.draft.event, keys.draft.token);
      expect(seenAtEvent(ada)).toMatchObject(seen.draft);
      await ada.pickUpTo(45);
      for (let round = 0; round < ada.event.roundCount; round++) {
        await ada.getReady();
        const table = await ada.atTable();
        expect(namesShownTo(table).join()).toContain('wick');
        await table.must({ type: 'concede', game: 1 });
        await ada.until(({ event }) => event.rounds[round].every(({ result }) => result !== null));
      }
      expect(ada.event.stage).toBe('finished');
    });
  });

  test('has its imported cards, before and after another import', async () => {
    const home = scratchFolder({});
    cpSync(fixtureFile(number, 'home'), home, { recursive: true });
    const expectWhole = () => {
      const catalog = loadCatalog({ home });
      for (const { name, text, printings, modern } of seen.imported) {
        const card = catalog.find(name);
        const found = { text: card ? printCard(card) : null, printings: catalog.printingsOf(name) };
        expect([found, catalog.legalityOf(name, 'modern')]).toEqual([{ text, printings }, modern]);
        expect(catalog.refusalOf(name) === undefined).toBe(text !== null);
      }
    };
    expectWhole();
    await importCards([fileStream(scratchFile('cards.json', JSON.stringify([HERON])))], { folder: home });
    expectWhole();
  });

  test("has its set's file", () => {
    const { set } = importSetFile(fixtureFile(number, 'set.json'));
    expect(set.cards).toMatchObject(seen.set.cards.map(({ rarity, definition }) => ({ rarity, definition })));
  });
});
