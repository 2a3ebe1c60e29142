import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

/** A replay is held compressed, and goes out that way to a client that can read it. */
export async function sendReplay(reply: FastifyReply, gzipped: Uint8Array): Promise<FastifyReply> {
  reply.type('application/json').headers({ 'cache-control': 'private, max-age=86400', vary: 'accept-encoding' });
  const takesGzip = /\bgzip\b(?!;q=0(?:\.0*)?(?:,|$))/.test(`${reply.request.headers['accept-encoding']}`);
  if (!takesGzip) return reply.send(await promisify(gunzip)(gzipped));
  return reply.header('content-encoding', 'gzip').send(gzipped);
}
