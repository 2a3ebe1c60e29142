import type { Problem } from '../input/input-error.ts';
import { Unreadable } from '../language/versioned.ts';
import type { ERROR_CODES } from '../protocol/wire/messages.ts';

export type ErrorCode = (typeof ERROR_CODES)[number];

/** A request that changes nothing, and why. Its message is for the one who asked. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ErrorCode;
  readonly problems: readonly string[];

  constructor(code: ErrorCode, message: string, problems: readonly string[] = []) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

export function noSuchTable(): Refusal {
  return new Refusal('not_found', 'There is no such table, or its host has closed it.');
}

export function stopping(): Refusal {
  return new Refusal('fault', 'The server is stopping.');
}

export function notSaved(): Refusal {
  return new Refusal('fault', 'That could not be saved. Try again.');
}

/** For an error that is no refusal. */
export function unexpected({ isInTouch }: { readonly isInTouch: boolean }): Refusal {
  return new Refusal(
    'fault',
    isInTouch ? 'A fault in Manafold stopped that.' : 'The server cannot use its database just now.',
  );
}

export function isUnreadable(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'unreadable';
}

/** Refuses what is damaged, or was stored by a newer release. */
export function readable<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? new Refusal('unreadable', error.message) : error;
  }
}

/** A problem with a list, as a refusal tells it. */
export function described({ line, message, hint }: Problem): string {
  return [line !== undefined && `Line ${line}:`, message, hint].filter(Boolean).join(' ');
}
