import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { adviseOnFailure } from './advice.ts';
import { fixtureNumbers } from './fixture.ts';
import { currentSurvey, debtSince, type Survey, steppedSince, surveyOf } from './formats.ts';
import { fingerprintOf, shapesOf } from './shape.ts';

adviseOnFailure();

test('every stored format is as in the latest fixture, but for the widenings of the language that are listed', () => {
  const [before, now] = [surveyOf(Math.max(...fixtureNumbers())), currentSurvey()];
  const debt = debtSince(before, now);
  if (debt !== null) expect.fail(debt);
  expect([steppedSince(before, now), Object.keys(now.formats)]).toEqual([[], Object.keys(before.formats)]);
});

const ORIGINAL = "interface Root { top: Node; n: number } interface Node { kind: 'a' | 'b'; next: Node[] }";
const REWORDED =
  "type Root = { readonly n: number; top: Link }; type Link = { next: readonly Link[]; kind: 'b' | 'a' }";
const WIDER = [
  ["'b'", "'b' | 'c'"],
  ['kind:', 'kind?:'],
  ['kind:', 'more?: 1; kind:'],
  ['Node[]', '(Node | { kind: 3; of: Root })[]'],
  ['number', 'number | null'],
];
const OTHER = [
  ["'b'", "'c'"],
  [" | 'b'", ''],
  ['kind:', 'sort:'],
  ['kind:', 'more: 1; kind:'],
  ['; n: number', ''],
  ['Node[]', 'Node'],
  ['Node[]', 'Root[]'],
  ['Node[]', '[Node]'],
  ['Node[]', 'Record<string, Node>'],
  ['Node[]', "{ kind: 'a' | 'b'; next: { kind: 'a'; next: Node[] }[] }[]"],
];

test('a shape changes with anything that the data may hold, however deep, and only a widening needs no step', () => {
  const sources = [REWORDED, ORIGINAL, ...[...WIDER, ...OTHER].map(([from, to]) => ORIGINAL.replace(from, to))];
  const files = Object.fromEntries(sources.map((source, index) => [`${index}.ts`, `export ${source}`]));
  const lists = Object.fromEntries(Object.keys(files).map((file) => [file, [`${file} Root`]]));
  const all = shapesOf(lists, scratchFolder(files));
  const surveys = (stamp): Survey[] =>
    Object.keys(files).map((file) => ({
      formats: { note: { ...stamp, shape: fingerprintOf(all, file) } },
      shapes: { ...all, roots: { note: all.roots[file] } },
    }));
  const [reworded, original, ...changed] = surveys({ version: 1, revision: 1 });
  expect(debtSince(original, reworded, [])).toBeNull();
  const debts = changed.map((now) => debtSince(original, now, []));
  expect(debts).toEqual([
    ...WIDER.map(() => expect.stringContaining('Add this line')),
    ...OTHER.map(() => expect.stringContaining('no new version: note')),
  ]);
  const lines = [debts[0].split("'")[1]];
  expect([debtSince(original, changed[0], lines), debtSince(original, changed[1], lines)]).toEqual([null, debts[1]]);
  const [, unspoken, wider] = surveys({ version: 1 });
  expect(debtSince(unspoken, wider, lines)).toContain('no new version');
});
