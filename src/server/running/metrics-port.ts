// Metrics have a port of their own, so that no proxy in front of the game makes them public.
import Fastify from 'fastify';
import { listen } from '../http/listen.ts';
import { addProbes } from './front-door.ts';
import type { Metrics } from './metrics.ts';

export interface MetricsAddress {
  /** 0 for any. */
  readonly port: number;
  /** Default: loopback, wherever the game listens. */
  readonly host?: string;
}

export interface MetricsPort {
  readonly port: number;
  close(): Promise<void>;
}

/** Given `whyUnready`, it answers the probes too, for a process that has no other port. */
export async function openMetricsPort(
  metrics: Metrics,
  address: MetricsAddress,
  whyUnready?: () => string | null,
): Promise<MetricsPort> {
  const { registry } = metrics;
  const app = Fastify({ forceCloseConnections: true });
  if (whyUnready !== undefined) addProbes(app, whyUnready);
  app.get('/metrics', async (_, reply) => reply.type(registry.contentType).send(await registry.metrics()));
  const port = await listen(app, address.host ?? '127.0.0.1', address.port, '--metrics-');
  metrics.watchProcess();
  return { port, close: () => app.close() };
}
