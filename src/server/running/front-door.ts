// What comes before the guards: probes are answered, and every other request is counted, logged and waited for.
import type { FastifyInstance } from 'fastify';
import type { House } from '../house.ts';
import { Refusal, stopping } from '../refusal.ts';

const OK = 200;
const UNAVAILABLE = 503;

export type Phase = 'starting' | 'serving' | 'stopping';

export function whyUnready(phase: Phase, { node }: House): string | null {
  if (phase !== 'serving') return phase;
  return node.isInTouch ? null : 'database';
}

/** A balancer names any host and asks often, so a probe is answered by the first hook, and meets no other. */
export function addProbes(app: FastifyInstance, unready: () => string | null): void {
  const probes = new Map([
    ['/healthz', () => null],
    ['/readyz', unready],
  ]);
  app.addHook('onRequest', ({ url, method }, reply, next) => {
    const probe = method === 'GET' || method === 'HEAD' ? probes.get(url.split('?', 1).join()) : undefined;
    if (probe === undefined) return next();
    const reason = probe();
    reply.code(reason === null ? OK : UNAVAILABLE).header('cache-control', 'no-store');
    reply.send(reason === null ? { ok: true } : { ok: false, reason });
  });
}

export function addFrontDoor(app: FastifyInstance, house: House, phase: () => Phase): void {
  const { traffic, metrics, log } = house;
  addProbes(app, () => whyUnready(phase(), house));
  app.addHook('onRequest', (request, reply, next) => {
    if (traffic.isClosed) {
      reply.code(UNAVAILABLE).headers({ connection: 'close', 'retry-after': 1 }).send({ error: stopping().message });
      return;
    }
    // A socket's messages are counted one by one.
    if (request.ws) return next();
    const startedAt = performance.now();
    traffic.enter();
    reply.raw.once('close', () => {
      traffic.leave();
      // The URL itself may hold a replay's id or a card's name.
      const [method, route] = [request.method, request.routeOptions.url ?? 'none'];
      const [status, ms] = [reply.raw.headersSent ? reply.statusCode : 0, performance.now() - startedAt];
      metrics.requests.inc({ method, route, status });
      metrics.http.observe({ route }, ms / 1000);
      log.debug({ method, route, status, ms: Math.round(ms) }, 'Request');
    });
    next();
  });
  app.addHook('onError', async (_request, _reply, error) => {
    if (error instanceof Refusal) metrics.refusals.inc({ code: error.code });
  });
}
