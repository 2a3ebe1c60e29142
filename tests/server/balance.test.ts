import { describe, expect, test } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { BalanceRun, balancePlanOf, balanceReportOf, playBalanceBatch } from '../../src/lab/balance/index.ts';
import { balanceJobSchema } from '../../src/protocol/wire/balance.ts';
import { boosterOf } from '../../src/sets/booster.ts';
import { catalogWith } from '../../src/sets/catalog.ts';
import { beast, setOf } from '../support/custom-sets.ts';
import { Owner } from '../support/set-client.ts';
import { getJson, post, testServer } from '../support/test-server.ts';

const SET = setOf(beast('Boar', 9, '{G}'), beast('Lion', 8, '{W}'));

describe('a balance report on a server', () => {
  test('is what the library gives for the edition that it began with', async () => {
    const { url } = await testServer({ limits: { labNiceness: 0 } });
    const owner = await Owner.of(url, SET);
    const { id } = await (await post(`${url}/api/balance`, { set: owner.id, drafts: 1 })).json();
    expect((await owner.delete()).ok).toBe(true);
    const { edition } = owner.imported.set;
    const run = new BalanceRun(
      balancePlanOf({ booster: boosterOf(SET), edition, drafts: 1, seed: '1' }, catalogWith(bundledCatalog(), SET)),
    );
    run.add(playBalanceBatch(run.plan, { from: 0, to: 16 }));
    const read = async () => balanceJobSchema.parse(await getJson(`${url}/api/balance/${id}`));
    await expect.poll(async () => (await read()).status, { timeout: 60_000, interval: 100 }).toBe('done');
    expect((await read()).report).toEqual(balanceReportOf(run));
    expect(await getJson(`${url}/api/balance/${id}/files/report.json`)).toEqual(balanceReportOf(run));
    for (const path of [`lab/${id}`, `lab/${id}/replays/1`, `balance/${id}/files/games.csv`])
      expect((await fetch(`${url}/api/${path}`)).status).toBe(404);
  });

  test("shares the lab's queue and limits, and is stopped only with its token", async () => {
    const { url } = await testServer({ limits: { labJobsPerClient: 1 } });
    const { id: set } = await Owner.of(url, SET);
    const empty = await (await post(`${url}/api/sets`, { name: 'Empty' })).json();
    const refusal = async (request: object) => (await post(`${url}/api/balance`, request)).text();
    expect(await refusal({ set, drafts: 313 })).toContain('at most 312 drafts');
    expect(await refusal({ set: 'gone', drafts: 1 })).toContain('There is no such set');
    expect(await refusal({ set: empty.set.id, drafts: 1 })).toContain('has no cards');
    const { id, token } = await (await post(`${url}/api/balance`, { set, drafts: 312 })).json();
    expect((await post(`${url}/api/lab`, { deck: { bundled: 'skyward' }, games: 1 })).status).toBe(429);
    expect((await post(`${url}/api/balance/${id}/cancel`, { token: 'x'.repeat(token.length) })).status).toBe(403);
    expect(await (await post(`${url}/api/balance/${id}/cancel`, { token })).json()).toMatchObject({
      status: 'cancelled',
    });
  });
});
