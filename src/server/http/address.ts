// Where a server can be reached.
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError, quote } from '../../input/input-error.ts';
import type { Info } from '../../protocol/wire/http.ts';

export interface Address extends Pick<Info, 'reach' | 'linkBase' | 'port'> {
  /** For a browser on this machine. */
  readonly url: string;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

function httpUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Home networks come before the ranges that containers and tunnels favour. */
function lanHost(): string | undefined {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const hosts = all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  return hosts.find((host) => host.startsWith('192.168.')) ?? hosts.find((host) => host.startsWith('10.')) ?? hosts[0];
}

export function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  const hint = 'Give a scheme and a host with no path, such as https://magic.example.org.';
  throw new InputError({ message: `${quote(text)} cannot be the public URL.`, hint });
}

export function addressOf(host: string, port: number, publicUrl: URL | null): Address {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const url = httpUrl(isEverywhere ? '127.0.0.1' : host, port);
  if (publicUrl !== null) return { url, port, reach: 'public', linkBase: publicUrl.origin };
  const shared = isEverywhere ? lanHost() : isLoopback(host) ? undefined : host;
  if (shared === undefined) return { url, port, reach: 'machine', linkBase: null };
  return { url, port, reach: 'network', linkBase: httpUrl(shared, port) };
}
