// Sends whatever it is given, as no well-behaved client would, and tells what came of it.
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import type { Call, Message } from './good-requests.ts';

interface Outcome {
  readonly verdict: 'accepted' | 'refused' | 'fault';
  readonly text: string;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

/** A lone surrogate becomes the bytes that UTF-8 forbids for it. */
function escaped(value: unknown): string {
  return [...textOf(value)].map((each) => (/\p{Cs}/u.test(each) ? '%ED%A0%80' : encodeURIComponent(each))).join('');
}

/** The path is sent as it is, and only ever to `url`. */
export async function sendBytes(url: string, options: object, body?: string | Uint8Array): Promise<Outcome> {
  const sent = request(url, { ...options, agent: false });
  // A body that is too large is refused before it has all been written.
  sent.on('error', () => {}).end(body);
  const [response] = await once(sent, 'response');
  const { statusCode } = response;
  const verdict = statusCode < 400 ? 'accepted' : statusCode < 500 ? 'refused' : 'fault';
  return { verdict, text: `${statusCode} ${await buffer(response)}` };
}

function sendCall(url: string, { route, key = '', parts }: Call, raw?: Uint8Array): Promise<Outcome> {
  const [method, pattern] = route.split(' ');
  const { params, query, body, file } = parts ?? {};
  let index = 0;
  const search = Object.entries(query ?? {}).map((pair) => pair.map(escaped).join('='));
  const path = `${pattern.replaceAll(':', () => escaped(params?.[index++]))}?${search.join('&')}`;
  const type = file === undefined ? 'application/json' : 'application/octet-stream';
  const headers = { authorization: `Bearer ${key}`, ...(method === 'POST' && { 'content-type': type }) };
  const bytes = raw ?? (file === undefined ? JSON.stringify(body) : textOf(file));
  // Node allows 16 KiB for the path and the headers together.
  return sendBytes(url, { method, path: path.slice(0, 15_000), headers }, method === 'POST' ? bytes : undefined);
}

/** A ping follows the message, and is answered only once that has been dealt with. */
export async function sendMessage(url: string, message: Message, raw?: Uint8Array): Promise<Outcome> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}${message.socket}`);
  const received: string[] = [];
  let pongs = message.parts?.type === 'ping' && raw === undefined ? -1 : 0;
  const done = new Promise((resolve) => {
    socket.on('close', resolve).on('error', resolve);
    socket.on('message', (data) => {
      const { type } = JSON.parse(data.toString());
      received.push(data.toString());
      if (type === 'error' && pongs < 0) pongs++;
      if (type === 'pong' && ++pongs > 0) resolve(null);
    });
  });
  await once(socket, 'open');
  if (message.hello) socket.send(JSON.stringify(message.hello));
  socket.send(raw ?? JSON.stringify(message.parts) ?? '', { binary: raw?.length % 4 === 0 });
  socket.send('{"type":"ping"}');
  await done;
  socket.terminate();
  const codes = received.flatMap((text) => JSON.parse(text).code ?? []);
  const text = received.join('\n');
  if (codes.includes('fault')) return { verdict: 'fault', text };
  const isAccepted = text.includes('{"type":"ack"') || (codes.length === 0 && received.length > 0);
  return { verdict: isAccepted ? 'accepted' : 'refused', text };
}

export function send(url: string, what: Call | Message, raw?: Uint8Array): Promise<Outcome> {
  return 'route' in what ? sendCall(url, what, raw) : sendMessage(url, what, raw);
}
