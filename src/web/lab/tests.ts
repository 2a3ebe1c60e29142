// The tests that this browser has started.
import type { LabTicket } from '../../protocol/wire/lab.ts';
import { readStored, writeStored } from '../net/device-storage.ts';

const MOST_KEPT = 12;

interface KeptTest extends LabTicket {
  readonly title: string;
  /** Of its page, if that is not the lab's. */
  readonly path?: string;
  readonly startedAt: number;
}

let tests: readonly KeptTest[] = [];

export function routeOf(id: string): string {
  return `/api/lab/${encodeURIComponent(id)}`;
}

/** Latest first. */
export function keptTests(): readonly KeptTest[] {
  return readStored('lab', { tests }).tests;
}

function setTests(next: readonly KeptTest[]): void {
  tests = next.slice(0, MOST_KEPT);
  writeStored('lab', { tests });
}

export function keepTest(test: KeptTest): void {
  setTests([test, ...keptTests()]);
}
