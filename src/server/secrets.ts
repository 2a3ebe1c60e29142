import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** Gives 32 bytes, in hex, for some purpose. */
export type Chance = (purpose: string) => string;

export function newId(): string {
  return randomBytes(16).toString('base64url');
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token is too long to guess, so a quick hash protects it as well as a slow one. */
export function hashOf(text: string): string {
  return hash('sha256', text);
}

export function isSameSecret(given: string, kept: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(kept)));
}

export function chanceFrom(seed: string | undefined): Chance {
  return (purpose) => (seed === undefined ? randomBytes(32).toString('hex') : hashOf(`${seed}/${purpose}`));
}
