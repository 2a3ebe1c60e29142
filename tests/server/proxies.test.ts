import { expect, test } from 'vitest';
import { networkOf, proxiesIn } from '../../src/server/http/client.ts';
import { testServer } from '../support/test-server.ts';

/** The server allows each client one read. */
async function statusesFor(trustProxy: string[] | undefined, ...forwarded: string[]) {
  const { url } = await testServer({ trustProxy, limits: { readsPerMinute: 1 } });
  const statuses = [];
  for (const header of forwarded) {
    const headers = { 'x-forwarded-for': header, 'x-real-ip': header, forwarded: `for=${header}` };
    statuses.push((await fetch(`${url}/api/info`, { headers })).status);
  }
  return statuses;
}

test.each([[undefined], [['192.0.2.0/24']]])(
  'with the proxies %j, a forwarded address changes nothing',
  async (proxies) => {
    expect(await statusesFor(proxies, '198.51.100.1', '198.51.100.2')).toEqual([200, 429]);
  },
);

test("behind a proxy each visitor is a client, whatever they put before the proxy's entry", async () => {
  const visits = ['198.51.100.1', '198.51.100.2', '198.51.100.3, 198.51.100.1', '127.0.0.1, 198.51.100.2:4000'];
  expect(await statusesFor(['127.0.0.1'], ...visits)).toEqual([200, 200, 429, 429]);
});

test('a chain of proxies is followed as far as it is trusted', async () => {
  const visits = ['198.51.100.1, 192.0.2.7', '198.51.100.2, 192.0.2.7', '203.0.113.9, 198.51.100.1, 192.0.2.8:80'];
  expect(await statusesFor(['127.0.0.1, 192.0.2.0/24'], ...visits)).toEqual([200, 200, 429]);
});

test('an IPv6 client is its /64, and what is no address is one client', async () => {
  const visits = ['2001:db8:0:1::1', '2001:db8:0:2::1', '2001:DB8:0:1:ffff::2', 'nonsense', 'other'];
  expect(await statusesFor(['127.0.0.0/8'], ...visits)).toEqual([200, 200, 429, 200, 429]);
});

test.each([
  ['::ffff:198.51.100.1', '198.51.100.1'],
  ['0:0:0:0:0:FFFF:c633:6401', '198.51.100.1'],
  ['[2001:db8::5]:443', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::', '0:0:0:0::/64'],
])('%s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test('a proxy is known by its IPv4 address on a socket that takes both kinds', () => {
  const isProxy = proxiesIn(['192.0.2.0/24', '2001:db8::/32']);
  expect(['::ffff:192.0.2.1', '2001:db8:5::1', '192.0.3.1', undefined].map(isProxy)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each(['proxy.example', '192.0.2.0/33', '192.0.2.0/', '', '0.0.0.0/0', '::/0'])(
  '%j is refused as a proxy',
  (range) => {
    expect(() => proxiesIn([range])).toThrow(/cannot be a proxy|every address/);
  },
);
