import { expect, test } from 'vitest';
import { Gathering } from './gathering.ts';

function gathering(outcomesOf) {
  const groups = [];
  const gathered = new Gathering(async (changes) => {
    groups.push(changes.map(({ seq }) => seq));
    return outcomesOf(changes);
  });
  return { groups, append: (seq) => gathered.append({ seq }).catch(({ message }) => `failed: ${message}`) };
}

test('changes that come together share a commit, and each is told its own outcome', async () => {
  const { groups, append } = gathering(() => ['stored', { failure: 'too long' }, 'conflict']);
  expect(await Promise.all([1, 2, 3].map(append))).toEqual(['stored', 'failed: too long', 'conflict']);
  expect(groups).toEqual([[1, 2, 3]]);
});

test('a commit that fails fails its own changes, and not those that came meanwhile', async () => {
  let later = null;
  const { groups, append } = gathering((changes) => {
    if (later !== null) return changes.map(() => 'stored');
    later = Promise.all([3, 4].map(append));
    throw new Error('disk full');
  });
  expect(await Promise.all([1, 2].map(append))).toEqual(['failed: disk full', 'failed: disk full']);
  expect(await later).toEqual(['stored', 'stored']);
  expect(groups).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
