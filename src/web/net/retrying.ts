// What it takes to send something again: a name that makes it harmless, and a pause.

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 4000;

/** `crypto.randomUUID` is missing on plain HTTP, which is how a home network is reached. */
export function randomKey(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** In milliseconds. It varies, so that a node's clients do not all come back at once. */
export function pauseAfter(failures: number): number {
  return Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}
