// Spoilt requests against a server at which other people are playing. PROPERTY_SCALE multiplies the random cases.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eventClientMessageSchema } from '../../src/protocol/wire/limited.ts';
import { clientMessageSchema } from '../../src/protocol/wire/messages.ts';
import { openStore } from '../../src/server/store/open.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { beast, setOf } from '../support/custom-sets.ts';
import { sealed, twoPeople } from '../support/event-client.ts';
import { goodCalls, goodEventMessages, goodTableMessages } from '../support/good-requests.ts';
import { infected, partAt, pathsIn, twisted, twists, UNFIT, withPart } from '../support/hostile-values.ts';
import { DATABASES } from '../support/postgres.ts';
import { eager } from '../support/protocol-client.ts';
import { send } from '../support/raw-client.ts';
import { SCALE, scaled } from '../support/scale.ts';
import { Owner } from '../support/set-client.ts';
import { BOT, duel, host, newTable, testServer } from '../support/test-server.ts';

const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const PATIENCE_MS = 300_000 * Math.max(1, SCALE);
/** A request that a limit turns away tests nothing. */
const LIFTED = Object.fromEntries(
  [
    ...['postsPerMinute', 'readsPerMinute', 'studioReviewsPerMinute', 'socketsPerSeat', 'sets'],
    ...['tablesPerClient', 'eventsPerClient', 'setsPerClient', 'labJobsPerClient', 'labJobs', 'labKeptJobs'],
  ].map((name) => [name, 1e6]),
);
/** These need a moment that is dear to set up, and are refused only by the rules. */
const UNTIMELY = ['table repeat', 'table undo_vote', 'table ready'];
/** The fields that choose a branch of a schema, which any change to them only fails. */
const TAGS = ['type', 'kind'];

const named = (prefix: string, makers: object) =>
  Object.fromEntries(Object.entries(makers).map(([type, make]) => [`${prefix} ${type}`, make]));

async function premises(db: string) {
  const [store, faults] = [await openStore(db), []];
  const { url } = await testServer({
    db: store,
    limits: { ...LIFTED, labGames: 200 },
    clientDir: scratchFolder({ 'index.html': 'page' }),
    report: (what, error) => faults.push(`${what}: ${error?.stack ?? error}`.slice(0, 400)),
  });
  const [[ada, ben], [cy, di]] = [await duel(url), await twoPeople(url, sealed(2))];
  const owner = await Owner.of(url, setOf(beast('Bystander')));
  const stored = async () => [
    await store.recordOf(ada.table),
    (await store.load(ada.table, 0)).seq,
    (await store.loadEvent(cy.event.id)).record,
    await store.loadSet(owner.id),
  ];
  const before = await stored();
  const secrets = [ada.token, ben.token, ada.client.state.you.watchKey, cy.token, di.token, owner.key];
  return {
    url,
    makers: { ...goodCalls(url), ...named('table', goodTableMessages(url)), ...named('event', goodEventMessages(url)) },
    borrowed: [ada.table, ada.client.state.you.inviteKey, cy.event.id, cy.you.inviteKey, owner.id],
    harmIn: ({ verdict, text }) => [
      ...faults.splice(0),
      ...(verdict === 'fault' ? [text.slice(-300)] : []),
      ...secrets.filter((secret) => text.includes(secret)),
    ],
    async expectOthersUntouched() {
      expect(await stored()).toEqual(before);
      await ada.client.must({ type: 'concede', game: 1 });
      await cy.must({ type: 'suggest', what: 'deck' });
      expect([faults, await stored()]).toEqual([[], expect.not.arrayContaining(before.slice(0, 3))]);
    },
  };
}

test('there is a good message of every type', () => {
  const typesOf = ({ options }) => options.map(({ shape }) => shape.type.value).sort();
  expect(Object.keys(goodTableMessages('')).sort()).toEqual(typesOf(clientMessageSchema));
  expect(Object.keys(goodEventMessages('')).sort()).toEqual(typesOf(eventClientMessageSchema));
});

describe.each(SCALE > 1 ? DATABASES : DATABASES.slice(-1))('on $name', ({ name: database, fresh }) => {
  test(
    'NUL, a lone surrogate or a bidi control in any string is refused or dropped',
    async () => {
      const { url, makers, harmIn, expectOthersUntouched } = await premises(await fresh());
      const problems = [];
      for (const [name, make] of Object.entries(makers)) {
        let good = await make();
        const texts = pathsIn(good.parts).filter(
          (path) => typeof partAt(good.parts, path) === 'string' && !TAGS.includes(path.at(-1)),
        );
        for (const path of texts) {
          // A field that lets all three in at once has been tried with each.
          for (const unfit of [UNFIT.join(''), ...UNFIT]) {
            const parts = withPart(good.parts, path, infected(partAt(good.parts, path), unfit));
            const outcome = await send(url, { ...good, parts });
            const harm = harmIn(outcome);
            // A request's id, a report, and what the studio and the builder give back reach only the sender.
            const isShared =
              path.at(-1) !== 'id' && !/studio|decks|report/.test(name) && outcome.verdict === 'accepted';
            const kept =
              isShared && outcome.text.replace(/"outcomes":.*/s, '').match(/.{0,40}(\\u0000|\\ud800|\u202e)/);
            problems.push(...[...harm, ...(kept ? [kept[0]] : [])].map((what) => `${name} ${path.join('.')}: ${what}`));
            if (outcome.verdict !== 'accepted') continue;
            good = await make();
            if (unfit.length > 1) break;
          }
        }
        const { verdict, text } = await send(url, good);
        const isGood = UNTIMELY.includes(name) ? /"illegal"|"stale"/.test(text) : verdict === 'accepted';
        if (!isGood) problems.push(`${name} is not good: ${text.slice(-300)}`);
      }
      expect([...new Set(problems)]).toEqual([]);
      await expectOthersUntouched();
    },
    PATIENCE_MS,
  );

  test(
    "garbage and hostile values cause no fault, and change nothing of another's",
    async () => {
      const { url, makers, borrowed, harmIn, expectOthersUntouched } = await premises(await fresh());
      const garbage = fc.oneof(
        fc.uint8Array({ maxLength: 200 }),
        fc.json().map((text) => Buffer.from(text)),
        fc.constantFrom('['.repeat(30_000) + ']'.repeat(30_000), '{"__proto__":{"type":"ping"}}').map(Buffer.from),
      );
      const attempt = fc.oneof(
        { weight: 5, arbitrary: fc.record({ spoil: fc.array(twists, { minLength: 1, maxLength: 2 }) }) },
        { weight: 1, arbitrary: fc.record({ raw: garbage }) },
      );
      const verdicts = { accepted: 0, refused: 0 };
      const property = fc.asyncProperty(
        fc.noBias(fc.constantFrom(...Object.keys(makers))),
        fc.array(fc.noBias(attempt), { minLength: 6, maxLength: 6 }),
        async (name, attempts) => {
          const good = await makers[name]();
          for (const { spoil = [], raw } of attempts) {
            const parts = spoil.reduce((spoilt, twist) => twisted(spoilt, twist, borrowed), good.parts);
            const outcome = await send(url, { ...good, parts }, raw);
            expect(harmIn(outcome), `${name} ${raw ?? JSON.stringify(parts)}`.slice(0, 1000)).toEqual([]);
            verdicts[outcome.verdict]++;
          }
        },
      );
      await fc.assert(property, { seed: SEED, numRuns: scaled(40), endOnFailure: true });
      expect(Math.min(verdicts.accepted, verdicts.refused)).toBeGreaterThan(10 * SCALE);
      await expectOthersUntouched();
      if (SCALE > 1) console.log(database, verdicts);
    },
    PATIENCE_MS,
  );
});

test(
  'a spoilt answer, at any question of a game, is refused or played',
  async () => {
    const { url } = await testServer({ limits: LIFTED, seed: String(SEED) });
    const spoilers = fc.sample(fc.noBias(twists), { seed: SEED, numRuns: scaled(250) });
    const outcomes: Record<string, number> = {};
    while (spoilers.length > 0) {
      const { client } = await host(url, newTable([BOT]));
      while (spoilers.length > 0) {
        const { seq, decision, view } = (await client.until(({ game }) => game.decision || game.view.result)).game;
        if (view.result !== null) break;
        const good = eager(decision, view);
        for (const twist of spoilers.splice(0, 5)) {
          const { code = 'ack' } = await client.request({
            type: 'answer',
            seq,
            answer: twisted(good, twist, ['pass']),
          });
          outcomes[code] = (outcomes[code] ?? 0) + 1;
        }
        if ((await client.request({ type: 'answer', seq, answer: good })).code === 'illegal')
          await client.answer(decision.suggested);
      }
      await client.close();
    }
    expect(Object.keys(outcomes).sort()).toEqual(['ack', 'illegal', 'malformed', 'stale']);
    if (SCALE > 1) console.log(outcomes);
  },
  PATIENCE_MS,
);
