// What every request must pass, and the headers of every response.
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import type { ApiError } from '../../protocol/wire/http.ts';
import type { House } from '../house.ts';
import { type ErrorCode, Refusal } from '../refusal.ts';
import { isLoopback } from './address.ts';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' https://*.scryfall.io",
  "connect-src 'self' https://api.scryfall.com",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
  // With no policy allowed, no script can turn a string into markup or code.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = {
  'content-security-policy': CONTENT_POLICY.join('; '),
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  'cache-control': 'no-store',
};

/** A browser heeds these only over TLS, and complains of the second without it. */
const TLS_HEADERS = { 'strict-transport-security': 'max-age=15552000', 'cross-origin-opener-policy': 'same-origin' };

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  malformed: 400,
  protocol: 400,
  forbidden: 403,
  not_found: 404,
  stale: 409,
  illegal: 409,
  rate: 429,
  limit: 429,
  fault: 500,
  unreadable: 409,
};

export interface Exposure {
  readonly host: string;
  readonly publicUrl: URL | null;
}

function urlOf(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

function checkSender({ headers, method }: FastifyRequest, { host, publicUrl }: Exposure): void {
  // Another site can point its own name at this machine, and would then be of the same origin.
  if (isLoopback(host) && publicUrl === null && !isLoopback(urlOf(`http://${headers.host}`)?.hostname ?? ''))
    throw new Refusal(
      'forbidden',
      'This server answers only to localhost. Start it with --public-url for another name.',
    );
  const isReading = (method === 'GET' || method === 'HEAD') && headers.upgrade === undefined;
  if (isReading || headers.origin === undefined) return;
  const origin = urlOf(headers.origin);
  const isOwn = origin !== null && (origin.host === headers.host?.toLowerCase() || origin.origin === publicUrl?.origin);
  if (!isOwn) throw new Refusal('forbidden', 'Pages of other sites may not use this server.');
}

export function addGuards(app: FastifyInstance, exposure: Exposure, { report }: House): void {
  const headers = { ...HEADERS, ...(exposure.publicUrl?.protocol === 'https:' && TLS_HEADERS) };
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(headers);
    checkSender(request, exposure);
    // Its parts are looked up as ids and file names, neither of which can hold one.
    if (request.url.includes('%00')) throw new Refusal('malformed', 'An address cannot have a NUL character in it.');
  });
  app.setErrorHandler<FastifyError | Refusal>((error, _, reply): ApiError => {
    if (error instanceof Refusal) {
      reply.code(STATUSES[error.code]);
      return { error: error.message, ...(error.problems.length > 0 && { problems: [...error.problems] }) };
    }
    const status = error.statusCode ?? STATUSES.fault;
    reply.code(status);
    if (status < STATUSES.fault) return { error: error.message };
    report('A request could not be handled', error);
    return { error: 'A fault in Manafold stopped that.' };
  });
}
