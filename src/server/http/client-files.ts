// The built browser client.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';

const UNAVAILABLE = 503;
const NOT_BUILT = 'The Manafold server is running, but its browser client is not built. Run "npm run build".\n';
const FOR_EVER = 'public, max-age=31536000, immutable';
/** No part starts with a dot, so none leads out of the folder. */
const PLAIN_PATH = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

function isFileIn(root: string, path: string): boolean {
  return PLAIN_PATH.test(path) && existsSync(join(root, path)) && statSync(join(root, path)).isFile();
}

export async function addClientFiles(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, { root, preCompressed: true, cacheControl: false, serve: false });
  app.get<{ Params: { '*': string } }>('/*', async ({ params }, reply) => {
    const path = params['*'];
    if (/^api(\/|$)/.test(path)) throw new Refusal('not_found', 'There is no such route.');
    reply.header('vary', 'accept-encoding');
    // An asset's name holds a hash of its contents.
    if (isFileIn(root, path))
      return reply.header('cache-control', path.startsWith('assets/') ? FOR_EVER : 'no-cache').sendFile(path);
    if (path.startsWith('assets/')) throw new Refusal('not_found', 'There is no such file.');
    if (!isFileIn(root, 'index.html')) return reply.code(UNAVAILABLE).type('text/plain; charset=utf-8').send(NOT_BUILT);
    return reply.header('cache-control', 'no-cache').sendFile('index.html');
  });
  app.setNotFoundHandler(async () => {
    throw new Refusal('not_found', 'There is no such route.');
  });
}
