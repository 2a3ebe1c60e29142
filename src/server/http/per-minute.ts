import type { RouteShorthandOptions } from 'fastify';

/** A route's options, with its rate for each address. */
export function perMinute(max: number): Pick<RouteShorthandOptions, 'config'> {
  return { config: { rateLimit: { max, timeWindow: '1 minute' } } };
}
