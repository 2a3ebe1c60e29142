import type { FastifyInstance } from 'fastify';
import { InputError } from '../../input/input-error.ts';
import { described, Refusal } from '../refusal.ts';

const TOO_LARGE = 413;

/** The routes of this scope take a file for a body, and refuse with the problems of an `InputError`. */
export function takeFiles(scope: FastifyInstance, tooLarge: string): void {
  scope.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
  scope.setErrorHandler((error) => {
    if (error instanceof Error && 'statusCode' in error && error.statusCode === TOO_LARGE) error.message = tooLarge;
    if (!(error instanceof InputError)) throw error;
    const [first = '', ...others] = error.problems.map(described);
    throw new Refusal('malformed', first, others);
  });
}
