// The folders of tests/fixtures/stored. Each holds what one version stored, and what its users saw.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../src/catalog/package-files.ts';
import type { Drafter } from '../support/event-client.ts';
import type { Client } from '../support/protocol-client.ts';

const FIXTURES = packagePath('tests/fixtures/stored');

/** Oldest first. */
export function fixtureNumbers(): number[] {
  const names = existsSync(FIXTURES) ? readdirSync(FIXTURES).filter((name) => /^\d+$/.test(name)) : [];
  return names.map(Number).sort((a, b) => a - b);
}

export function fixtureFile(number: number, name = ''): string {
  return join(FIXTURES, String(number), name);
}

export function readFixture(number: number, name: string) {
  const bytes = readFileSync(fixtureFile(number, name));
  return JSON.parse(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes));
}

export function seenAtTable({ state: { table, you, game }, log, chat }: Client) {
  return { table: { ...table, seats: table.seats.map(({ connected: _, ...seat }) => seat) }, you, game, log, chat };
}

/** `drafter` has just come in, and so has been sent every card once. */
export function seenAtEvent({ states: [{ event, you, cards }] }: Drafter) {
  return { event, you, cards };
}
