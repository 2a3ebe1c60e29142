import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { lull } from './lull.ts';

test('those who wait for a lull go in order, and the event loop turns between them', async () => {
  const done: string[] = [];
  const work = async (name: string) => {
    await lull();
    done.push(name);
  };
  const all = Promise.all(['a', 'b', 'c', 'd'].map(work));
  await setImmediate();
  await setImmediate();
  done.push('request');
  await all;
  expect(done.filter((name) => name !== 'request')).toEqual(['a', 'b', 'c', 'd']);
  expect(done.indexOf('request')).toBeLessThan(3);
});
