import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { importSetFile } from '../src/sets/import-file.ts';
import { scratchFile, scratchFolder } from './scratch-folder.ts';
import { manafold } from './support/command.ts';

const cards = (...args: string[]) => manafold(['cards', ...args]);

const ZAP = ['--name', 'Zap', '--cost', 'R', '--type', 'Instant', '--text', '~ deals 2 damage to any target'];

test('a card given by flags is printed as its definition', () => {
  expect(JSON.parse(cards('write', ...ZAP).stdout)).toMatchObject({
    name: 'Zap',
    cost: '{R}',
    abilities: [{ kind: 'spell' }],
  });
});

test('a file of cards becomes a folder that --cards takes', () => {
  const folder = join(scratchFolder({}), 'mine');
  expect(cards('write', packagePath('examples/cards.txt'), '--out', folder).status).toBe(0);
  expect(readdirSync(folder)).toHaveLength(4);
  expect(JSON.parse(cards('show', 'swarm caller', '--cards', folder, '--json').stdout)).toMatchObject({
    text: 'Glimmerlings you control get +1/+1.\n{T}: Add {G}.',
  });
});

test('set import makes the same cards of that file', () => {
  const file = packagePath('examples/cards.txt');
  const written = JSON.parse(cards('write', file, '--json').stdout).cards.map(({ definition }) => definition);
  expect(importSetFile(file).set.cards.map(({ definition }) => definition)).toEqual(written);
});

test('a spreadsheet is sent to set import, in one line', () => {
  const { status, stderr } = cards('write', packagePath('examples/tidewrack.csv'));
  expect(status).toBe(2);
  expect(stderr).toMatch(/^.*tidewrack\.csv.*"manafold set import" reads\.\n$/);
});

test('a file that holds something else is replaced only by force', () => {
  const folder = scratchFolder({ 'zap.json': 'mine' });
  expect(cards('write', ...ZAP, '--out', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(folder, 'zap.json'), 'utf8')).toBe('mine');
  expect(cards('write', ...ZAP, '--out', folder, '--force').status).toBe(0);
  expect(readFileSync(join(folder, 'zap.json'), 'utf8')).toContain('"Zap"');
});

test('a refused card is told by line and column with a phrasing, and the others are still read', () => {
  const file = scratchFile('set.txt', 'Zap R\nInstant\nDraw a crad.\n\nRock 2\nArtifact\n\nrock 3\nArtifact');
  const { status, stdout } = cards('write', file, '--json');
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 1,
    accepted: 1,
    cards: [
      { definition: null, remarks: [{ line: 3, column: 8, suggestions: expect.arrayContaining(['Draw a card.']) }] },
      { definition: { name: 'Rock' } },
      { definition: null, remarks: [{ violation: 'DuplicateCard', line: 8 }] },
    ],
  });
});
