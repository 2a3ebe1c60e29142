import { expect, test } from 'vitest';
import { scratchFile } from './scratch-folder.ts';
import { manafold } from './support/command.ts';

const deck = (...args: string[]) => manafold(['deck', ...args]);

function checked(text: string, ...args: string[]): object {
  const { status, stdout } = deck('check', scratchFile('mine.txt', text), '--json', ...args);
  return { status, ...JSON.parse(stdout) };
}

const LIST = '2 forest\n4 Wax / Wick\n1 FOREST (M19) 277\nSideboard\n2 shock';
const SECTIONS = {
  main: [
    { name: 'Forest', count: 3 },
    { name: 'Wax // Wick', count: 4 },
  ],
  sideboard: [{ name: 'Shock', count: 2 }],
  commander: [],
};

test('deck check has one entry for each card, and exits 1 for an unknown one', () => {
  expect(checked(LIST)).toMatchObject({ status: 1, ...SECTIONS, problems: [{ line: 2 }] });
});

test('deck check judges legality only in a format that is given', () => {
  expect(checked('5 Shock')).toMatchObject({ status: 0, problems: [] });
  expect(checked('5 Shock\n55 Mountain', '--format', 'constructed')).toMatchObject({
    status: 1,
    problems: [{ message: expect.stringContaining('5 copies') }],
  });
  expect(checked('Commander\n1 Nicol Bolas, the Ravager\n\n99 Swamp', '--format', 'commander')).toMatchObject({
    status: 0,
  });
  expect(deck('check', 'skyward').stdout).toContain('Deck (60)');
});

test.each(['arena', 'mtgo', 'dek', 'cockatrice', 'forge'])(
  'deck convert to %s keeps every card, known or not',
  (target) => {
    const { status, stdout, stderr } = deck('convert', scratchFile('mine.txt', LIST), '--to', target);
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('Kept 1 unknown name') });
    expect(checked(stdout)).toMatchObject(SECTIONS);
  },
);

test.each([
  ['check', '<!DOCTYPE a><Deck/>', [], 'DOCTYPE'],
  ['check', '1 Shock', ['--format', 'tiny'], 'There is no format "tiny"'],
  ['convert', '1 Shock', ['--to', 'pdf'], 'arena, mtgo, dek, cockatrice, forge'],
  ['convert', '1 Shock\n4', ['--to', 'arena'], ':2: "4" names no card'],
])('deck %s of %j with %j exits 2', (command, text, args, cause) => {
  expect(deck(command, scratchFile('mine.txt', text), ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
