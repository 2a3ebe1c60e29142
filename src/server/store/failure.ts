// An error loses its class between threads, so it crosses as plain data.
import { InputError, type Problem } from '../../input/input-error.ts';

export interface Failure {
  readonly message: string;
  readonly stack?: string;
  readonly code?: unknown;
  readonly problems?: readonly Problem[];
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: String(error) };
  const { message, stack } = error;
  if (error instanceof InputError) return { message, problems: error.problems };
  return { message, stack, code: 'code' in error ? error.code : undefined };
}

export function errorOf({ message, stack, code, problems }: Failure): Error {
  return problems === undefined ? Object.assign(new Error(message), { stack, code }) : new InputError(problems);
}
