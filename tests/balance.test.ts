import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { bundledCatalog } from '../src/catalog/lookup.ts';
import { lostBalanceBatch } from '../src/lab/balance/batch.ts';
import {
  BALANCE_TABLES,
  BalanceRun,
  balanceCsvLines,
  balancePlanOf,
  balanceReportOf,
  playBalanceBatch,
} from '../src/lab/balance/index.ts';
import { boostersIn } from '../src/limited/booster.ts';
import { boosterOf } from '../src/sets/booster.ts';
import { catalogWith } from '../src/sets/catalog.ts';
import { type CustomSet, makeSetFile } from '../src/sets/set.ts';
import { scratchFolder } from './scratch-folder.ts';
import { environment, MAIN, manafold } from './support/command.ts';
import { beast, runaway, setOf } from './support/custom-sets.ts';

const catalog = bundledCatalog();
const planFor = (set: CustomSet, drafts = 1, seed = '1') =>
  balancePlanOf({ booster: boosterOf(set), drafts, seed }, catalogWith(catalog, set));
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const named = (rows, wanted: string) => rows.find(({ name }) => name === wanted);
const QUICK = setOf(beast('Boar', 9, '{G}'), beast('Lion', 8, '{W}'), beast('Ape', 7, '{R}'));

function played(plan, to = plan.games): BalanceRun {
  const run = new BalanceRun(plan);
  run.add(playBalanceBatch(plan, { from: 0, to }));
  return run;
}

describe('a balance report', () => {
  test('finds the broken card, and the one that cannot be cast', () => {
    const filler = [...'WUBRG'].flatMap((color) =>
      [4, 5, 6].map((power) => beast(`${color} ${power}`, power, `{1}{${color}}`)),
    );
    const broken = {
      ...beast('Broken', 20, '{1}'),
      toughness: 20,
      abilities: ['flying', 'haste', 'trample'].map((keyword) => ({ kind: 'keyword', keyword })),
    };
    const rares = [broken, beast('Uncastable', 9, '{C}{C}'), beast('Plain', 4, '{2}')];
    const { cards, stopped, rankedFrom } = balanceReportOf(
      played(planFor(setOf(...filler, ...rares.map((definition) => ({ rarity: 'rare', definition }))), 6)),
    );
    expect(cards[0]).toMatchObject({ name: 'Broken', rarity: 'rare', standing: 'above', meanPick: 1, status: 'cast' });
    expect(cards.filter(({ standing }) => standing === 'above')).toHaveLength(1);
    expect(named(cards, 'Uncastable')).toMatchObject({ status: 'never_in_deck', cast: 0, drawn: { rate: null } });
    expect(stopped.count).toBe(0);
    const areThin = cards.map(({ drawn }) => drawn.games < rankedFrom);
    expect(areThin).toEqual(areThin.toSorted());
  });

  test('tells apart the ways of never being cast, and counts a land that is played and half a card', () => {
    const land = { version: 1, name: 'Grove', types: ['land'], subtypes: ['Forest', 'Plains'] };
    const back = {
      name: 'Snack',
      cost: '{G}',
      types: ['sorcery'],
      subtypes: ['Adventure'],
      abilities: [
        {
          kind: 'spell',
          effects: [{ do: 'create', token: { types: ['creature'], subtypes: ['Beast'], power: 9, toughness: 2 } }],
        },
      ],
    };
    const half = { ...beast('Giant', 30, '{11}{G}'), toughness: 30, layout: 'adventure', back };
    const effects = [{ do: 'destroy', subject: { target: { type: 'planeswalker' } } }];
    const idle = { version: 1, name: 'Idle', cost: '{W}', types: ['instant'], abilities: [{ kind: 'spell', effects }] };
    const set = setOf(idle, beast('Odd', 9, '{C}'), beast('Unseen'), half, land);
    const slots = [
      { count: 1, odds: { spells: 1 } },
      { count: 1, odds: { others: 1 } },
      { count: 1, odds: { spells: 1 } },
    ];
    const sheets = new Map([
      ['spells', ['Idle', 'Giant']],
      ['others', ['Grove', 'Odd']],
      ['unused', ['Unseen']],
    ]);
    const plan = balancePlanOf(
      { booster: { ...boosterOf(set), sheets, slots }, drafts: 1, seed: '1' },
      catalogWith(catalog, set),
    );
    // Too few turns for the Giant itself.
    const { cards } = balanceReportOf(played({ ...plan, limits: { ...plan.limits, turns: 12 } }, 4));
    expect(Object.fromEntries(cards.map(({ name, status }) => [name, status]))).toEqual({
      Idle: 'never_cast',
      Odd: 'never_in_deck',
      Unseen: 'never_opened',
      Giant: 'cast',
      Grove: 'cast',
    });
    const { games, noResult } = named(cards, 'Idle').drawn;
    expect(games + noResult).toBeGreaterThan(0);
  });

  test('is the same in any batches and any order, sent as JSON, and differs with the seed', () => {
    const plan = planFor(QUICK, 2);
    const sent = (value) => JSON.parse(JSON.stringify(value));
    const run = new BalanceRun(plan);
    for (const [from, to] of [
      [20, 32],
      [0, 3],
      [3, 20],
    ])
      run.add(sent(playBalanceBatch(sent(plan), { from, to })));
    expect(balanceReportOf(run)).toEqual(balanceReportOf(played(plan)));
    const first = (seed: string) => playBalanceBatch(planFor(QUICK, 1, seed), { from: 0, to: 1 });
    expect(first('2').pods).not.toEqual(first('1').pods);
  });

  test('adds up for a set of one card', () => {
    const { cards, colors, pairs } = balanceReportOf(played(planFor(setOf(beast('Boar', 9, '{G}')))));
    const even = { games: 32, wins: 16, low: 0, high: 1 };
    expect(cards).toMatchObject([{ opened: 8 * 45, inDecks: 8 * 23, meanPick: 8, cast: 32, drawn: even }]);
    expect(pairs).toMatchObject([{ name: 'Green alone', decks: 8, played: even }]);
    expect(colors.map(({ name, decks }) => `${name} ${decks}`)).toEqual([
      'Green 8',
      'White 0',
      'Blue 0',
      'Black 0',
      'Red 0',
    ]);
  });

  test('covers a bundled set, without its basic lands', () => {
    const booster = boostersIn(catalog).find(({ set }) => set === 'm19');
    const { cards, pairs, stopped } = balanceReportOf(
      played(balancePlanOf({ booster, drafts: 1, seed: '1' }, catalog), 1),
    );
    expect(named(cards, 'Shock')).toMatchObject({ rarity: 'common', colors: 'R' });
    expect(named(cards, 'Forest')).toBeUndefined();
    expect([sum(pairs.map(({ decks }) => decks)), sum(pairs.map(({ played }) => played.games)), stopped.count]).toEqual(
      [8, 2, 0],
    );
  });

  test('keeps stopped games out of the rates, names their culprit, and keeps names as text in CSV', () => {
    const run = played(planFor({ ...setOf(runaway('=Loop()')), name: '@Set' }), 2);
    run.add(lostBalanceBatch({ from: 2, to: 3 }, 'Mislaid.'));
    const { stopped, cards, usualRate } = balanceReportOf(run);
    expect(stopped).toMatchObject({ count: 3, culprits: [{ name: '=Loop()', count: 2 }] });
    expect(stopped.games.map(({ problem }) => problem)).toEqual([
      ...Array(2).fill("The game outgrew the engine's limit on steps."),
      'Mislaid.',
    ]);
    expect([usualRate, cards[0].status, cards[0].drawn.games]).toEqual([null, 'cast', 0]);
    const rows = BALANCE_TABLES.map((table) => parse([...balanceCsvLines(run, table)].join('\n'), { columns: true }));
    const always = { set: "'@Set", played_by: 'heuristic bots' };
    expect(rows.map(([first]) => first)).toMatchObject([
      { ...always, card: "'=Loop()" },
      always,
      { ...always, likely_culprit: "'=Loop()" },
    ]);
  });
});

describe('manafold set balance', () => {
  const balance = (...args: string[]) => manafold(['set', 'balance', ...args]);
  const fileOf = (text: string) => join(scratchFolder({ 'set.txt': text }), 'set.txt');

  test('gives on two threads what the library gives on none', () => {
    const { stdout, status } = balance(fileOf(makeSetFile(QUICK)), '--drafts', '2', '--threads', '2', '--json');
    const report = balanceReportOf(played(planFor(QUICK, 2)));
    expect([status, JSON.parse(stdout)]).toEqual([0, { ...report, edition: expect.any(String), leftOut: [] }]);
  });

  test.skipIf(process.platform === 'win32')(
    'notes a card that it cannot read, and prints the drafts so far at Ctrl+C',
    async () => {
      const file = fileOf(
        'Name,Cost,Type,Text,P/T\nBoar,G,Creature - Boar,,9/2\nOdd,C,Creature - Boar,,1/1\nSong,G,Sorcery,Sing a song.,',
      );
      // Progress is shown only on a terminal, and is the sign that games have been played.
      const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
      const command = [MAIN, 'set', 'balance', file, '--drafts', '9999', '--threads', '1'];
      const child = spawn(process.execPath, [...asTerminal, ...command], { env: environment({ TERM: 'xterm' }) });
      const output = { stdout: '', stderr: '' };
      child.stdout.on('data', (data) => (output.stdout += data));
      child.stderr.on('data', (data) => (output.stderr += data));
      while (!/ [1-9]\d*\/\d+ games/.test(output.stderr)) await once(child.stderr, 'data');
      child.kill('SIGINT');
      expect(await once(child, 'close')).toEqual([0, null]);
      expect(output.stderr).toContain('leaves out 1 card that cannot be read');
      expect(output.stdout).toMatch(
        /stopped after \d+ of 159984 games[\s\S]*Green alone[\s\S]*Never made a deck \(1\): Odd[\s\S]*describe bot play/,
      );
    },
  );

  test.each([
    [['nope'], 'The codes are: fdn, m19'],
    [['fdn', '--csv', 'crads'], 'There is no table "crads".'],
  ])('refuses %j', (args, message) => {
    expect(balance(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
