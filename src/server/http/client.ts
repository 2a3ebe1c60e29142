// Who a request is from, as far as rates and limits are concerned.
import { createHmac } from 'node:crypto';
import { BlockList, isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { InputError, quote } from '../../input/input-error.ts';

const FAMILIES: Readonly<Record<number, { name: 'ipv4' | 'ipv6'; bits: number }>> = {
  4: { name: 'ipv4', bits: 32 },
  6: { name: 'ipv6', bits: 128 },
};
/** Some proxies forward the port too. */
const WITH_PORT = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/;
const MAPPED = '0:0:0:0:0:ffff';
const CLIENT_LENGTH = 24;
const SHORTEST_SECRET = 32;

function bare(address: string): string {
  const [, bracketed, dotted] = WITH_PORT.exec(address) ?? [];
  return (bracketed ?? dotted ?? address).replace(/%.*/, '');
}

function groupsOf(ipv6: string): string[] {
  const canonical = new URL(`http://[${ipv6}]`).hostname.slice(1, -1);
  const [before = [], after = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  return [...before, ...Array<string>(8 - before.length - after.length).fill('0'), ...after];
}

/** An IPv4 address, or the /64 of an IPv6 one, since a household has all of that. */
export function networkOf(forwarded: string): string {
  const address = bare(forwarded);
  if (isIP(address) === 0) return 'unknown';
  if (isIP(address) === 4) return address;
  const groups = groupsOf(address);
  if (groups.slice(0, 6).join(':') !== MAPPED) return `${groups.slice(0, 4).join(':')}::/64`;
  const halves = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return halves.flatMap((half) => [half >> 8, half & 0xff]).join('.');
}

/** Gives a hash, which may be stored. */
export type ClientOf = (request: Pick<FastifyRequest, 'ip'>) => string;

/** Without a secret, whoever has a hash can find its address by trying them all. */
export function clientsUnder(secret = ''): ClientOf {
  if (secret !== '' && secret.length < SHORTEST_SECRET) {
    const hint = 'Make one with: openssl rand -hex 32';
    throw new InputError({ message: `MANAFOLD_SECRET has fewer than ${SHORTEST_SECRET} characters.`, hint });
  }
  return ({ ip }) => {
    // A socket that has closed has no address.
    const hash = createHmac('sha256', secret).update(`client ${networkOf(ip ?? '')}`);
    return hash.digest('hex').slice(0, CLIENT_LENGTH);
  };
}

function addRange(list: BlockList, range: string): void {
  const [, address = '', prefix] = /^([^/%]*)(?:\/(\d{1,3}))?$/.exec(range) ?? [];
  const family = FAMILIES[isIP(address)];
  if (family === undefined || Number(prefix) > family.bits) {
    const hint = 'Give an address such as 127.0.0.1, or a range such as 10.0.0.0/24.';
    throw new InputError({ message: `${quote(range)} cannot be a proxy.`, hint });
  }
  if (Number(prefix) === 0)
    throw new InputError(`${quote(range)} is every address, so any visitor could pass for any other.`);
  list.addSubnet(address, Number(prefix ?? family.bits), family.name);
}

/** For Fastify, which reads X-Forwarded-For from its end and stops at the first address that is not a proxy's. */
export function proxiesIn(ranges: readonly string[]): (address: string | undefined) => boolean {
  const list = new BlockList();
  for (const range of ranges.flatMap((each) => each.split(','))) addRange(list, range.trim());
  return (forwarded = '') => {
    const address = bare(forwarded);
    const family = FAMILIES[isIP(address)];
    return family !== undefined && list.check(address, family.name);
  };
}
