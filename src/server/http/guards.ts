// What every request must pass, and the headers of every response.
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import type { ApiError } from '../../protocol/wire/http.ts';
import { isLoopback } from '../address.ts';
import type { House } from '../house.ts';
import { type ErrorCode, Refusal } from '../refusal.ts';

const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: https://*.scryfall.io",
  "connect-src 'self' https://api.scryfall.com",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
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
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    checkSender(request, exposure);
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
