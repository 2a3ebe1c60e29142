import { expect, onTestFinished, test, vi } from 'vitest';
import { Gathering } from './gathering.ts';

function gathering(outcomesOf) {
  const groups = [];
  const gathered = new Gathering(async (changes) => {
    groups.push(changes.map(({ seq }) => seq));
    return outcomesOf(changes);
  });
  return { groups, append: (seq) => gathered.append({ seq }).catch(({ message }) => `failed: ${message}`) };
}

test('a lone change goes at once, and those that come meanwhile go together, each to its own outcome', async () => {
  const { groups, append } = gathering((changes) =>
    ['stored', { message: 'too long' }, 'conflict'].slice(0, changes.length),
  );
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const outcomes = Promise.all([1, 2, 3, 4].map(append));
  expect(groups).toEqual([[1]]);
  await vi.runAllTimersAsync();
  expect(await outcomes).toEqual(['stored', 'stored', 'failed: too long', 'conflict']);
  expect(groups).toEqual([[1], [2, 3, 4]]);
});

test('the changes of a lone table never wait', async () => {
  const { groups, append } = gathering(() => ['stored']);
  for (const seq of [1, 2, 3]) {
    const stored = append(seq);
    expect(groups.at(-1)).toEqual([seq]);
    await stored;
  }
});

test('a commit that fails fails its own changes, and not those that came meanwhile', async () => {
  const { append } = gathering((changes) => {
    if (changes[0].seq === 1) throw new Error('disk full');
    return changes.map(() => 'stored');
  });
  expect(await Promise.all([1, 2, 3].map(append))).toEqual(['failed: disk full', 'stored', 'stored']);
});
