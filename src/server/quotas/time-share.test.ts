import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TimeShare } from './time-share.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('however many tables want the thread, together they get one share of it', async () => {
  const share = new TimeShare(250);
  const pieces = Array<number>(40).fill(0);
  for (const table of pieces.keys()) {
    const work = (): void => {
      share.spend(25);
      pieces[table] = (pieces[table] ?? 0) + 1;
      setImmediate(() => share.turn(false).then(work));
    };
    setImmediate(() => share.turn(false).then(work));
  }
  await vi.advanceTimersByTimeAsync(19_000);
  // A second's worth to begin with, and then 19 more: 200 pieces, and the one that overdraws.
  expect([Math.min(...pieces), pieces.reduce((sum, each) => sum + each)]).toEqual([5, 201]);
});

test('what a person waits for goes first, and nothing waits while there is time left', async () => {
  const share = new TimeShare(100);
  await share.turn(false);
  share.spend(200);
  const order: string[] = [];
  for (const name of ['bot', 'person']) void share.turn(name === 'person').then(() => order.push(name));
  await vi.advanceTimersByTimeAsync(999);
  expect(order).toEqual([]);
  await vi.advanceTimersByTimeAsync(1100);
  expect([order, share.isUnused]).toEqual([['person', 'bot'], true]);
});

test('an hour for which the machine froze in the middle of a piece is not owed', async () => {
  const share = new TimeShare(500);
  share.spend(3_600_000);
  const next = vi.fn();
  void share.turn(true).then(next);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(next).toHaveBeenCalled();
});
