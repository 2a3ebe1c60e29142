import { expect, test } from 'vitest';
import { studioReviewSchema } from '../../src/protocol/wire/studio.ts';
import { post, testServer } from '../support/test-server.ts';

const SHOCK = { faces: [{ name: 'Shock', cost: 'R', typeLine: 'Instant', text: 'Draw a card' }] };

async function studio(limits = {}) {
  const { url } = await testServer({ limits: { studioReviewMs: 60_000, ...limits } });
  return { url, review: (card: unknown) => post(`${url}/api/studio/review`, { card }) };
}

test('a typed card and its JSON are reviewed alike, and what is malformed or too large is refused', async () => {
  const { review } = await studio();
  const typed = studioReviewSchema.parse(await (await review(SHOCK)).json());
  expect(typed).toMatchObject({
    card: { text: [{ line: 'Draw a card.' }] },
    remarks: [{ violation: null, field: 'name' }],
  });
  expect(await (await review(typed.json)).json()).toEqual(typed);

  expect(await (await review('['.repeat(100_000))).json()).toMatchObject({ remarks: [{ violation: 'LimitExceeded' }] });
  expect(await (await review({ faces: [{}] })).json()).toMatchObject({ definition: null });
  expect((await review({ ...SHOCK, layout: 'split' })).status).toBe(400);
  expect((await review({ faces: [{ text: 'a'.repeat(10_001) }] })).status).toBe(400);
  expect((await review(' '.repeat(600_000))).status).toBe(413);
});

test('a card that outlasts the time limit is refused, and frees its place in the queue', async () => {
  const { review } = await studio({ studioReviewMs: 1, studioReviews: 1 });
  for (const _ of [1, 2])
    expect(await (await review(SHOCK)).json()).toMatchObject({ error: expect.stringContaining('took more than') });
});

test('past the queue a card is refused at once, while the server goes on answering', async () => {
  const { url, review } = await studio({ studioReviews: 2 });
  const replies = [1, 2, 3].map(() => review(SHOCK));
  expect((await Promise.race(replies)).status).toBe(429);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect((await Promise.all(replies)).map(({ status }) => status).sort()).toEqual([200, 200, 429]);
});

test('an address has a rate of reviews', async () => {
  const { review } = await studio({ studioReviewsPerMinute: 1 });
  expect([(await review(0)).status, (await review(0)).status]).toEqual([400, 429]);
});
