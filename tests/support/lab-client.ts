// A test of the lab, as a visitor follows it.
import { expect } from 'vitest';
import { labJobSchema, labTicketSchema } from '../../src/protocol/wire/lab.ts';
import { getJson, post, testServer } from './test-server.ts';

export const SMALL = { deck: { bundled: 'skyward' }, against: [{ bundled: 'muster' }], games: 4, bot: 'random' };
export const LONG = { ...SMALL, games: 5000 };

/** At its usual priority, the lab would wait for all the other tests. */
export const labServer = ({ limits = {}, ...options } = {}) =>
  testServer({ ...options, limits: { labNiceness: 0, ...limits } });

function jobAt(url: string, id: string, token: string) {
  const path = `${url}/api/lab/${id}`;
  const read = async () => labJobSchema.parse(await getJson(path));
  const until = async (holds) => {
    await expect.poll(async () => holds(await read()), { timeout: 60_000, interval: 100 }).toBe(true);
    return read();
  };
  return {
    id,
    token,
    path,
    read,
    until,
    ended: () => until(({ status }) => status !== 'waiting' && status !== 'running'),
    cancel: (key = token) => post(`${path}/cancel`, { token: key }),
    /** The same job, through another node. */
    at: (other: string) => jobAt(other, id, token),
  };
}

export async function start(url: string, request: object) {
  const { id, token } = labTicketSchema.parse(await (await post(`${url}/api/lab`, request)).json());
  return jobAt(url, id, token);
}
