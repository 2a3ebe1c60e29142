import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { adviseOnFailure } from './advice.ts';
import { fixtureNumbers, readFixture } from './fixture.ts';
import { currentFormats } from './formats.ts';
import { shapesOf } from './shape.ts';

adviseOnFailure();

test('every stored format has the version and the shape of the latest fixture', () => {
  expect(currentFormats()).toEqual(readFixture(Math.max(...fixtureNumbers()), 'formats.json'));
});

test('a shape changes with anything that the data may hold, however deep, and with nothing else', () => {
  const original = "interface Root { top: Node; n: number } interface Node { kind: 'a' | 'b'; next: Node[] }";
  const reworded =
    "type Root = { readonly n: number; top: Link }; type Link = { next: readonly Link[]; kind: 'b' | 'a' }";
  const changes = [
    ["'b'", "'b' | 'c'"],
    ['kind:', 'sort:'],
    ['kind:', 'kind?:'],
    ['Node[]', 'Node'],
    ['Node[]', 'Root[]'],
    ['Node[]', '[Node]'],
    ['Node[]', 'Record<string, Node>'],
    ['number', 'number | null'],
  ];
  const sources = [reworded, original, ...changes.map(([from, to]) => original.replace(from, to))];
  const files = Object.fromEntries(sources.map((source, index) => [`${index}.ts`, `export ${source}`]));
  const lists = Object.keys(files).map((file) => [`${file} Root`]);
  const [same, ...others] = shapesOf(lists, scratchFolder(files));
  expect(same).toBe(others[0]);
  expect(new Set(others).size).toBe(others.length);
});
