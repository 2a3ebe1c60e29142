import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../package-files.ts';

/** A difference in text that has been read, and is wording alone. */
export interface Pin {
  readonly hash: string;
  readonly note: string;
}

/** By card name. */
export type Pins = Readonly<Record<string, Pin>>;

/** A pin holds only while both texts stay as they were. */
export function hashOf(printed: string, generated: string): string {
  return createHash('sha256')
    .update(JSON.stringify([printed, generated]))
    .digest('hex')
    .slice(0, 16);
}

export function bundledPins(): Pins {
  return JSON.parse(readFileSync(packagePath('cards/audit-pins.json'), 'utf8'));
}
