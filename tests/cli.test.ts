import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFile, scratchFolder } from './scratch-folder.ts';
import { json, MAIN, manafold } from './support/command.ts';

const ESCAPE = '\u001b';

function bear(fields: object = {}): string {
  const card = {
    version: 1,
    name: 'Test Bear',
    cost: '{G}',
    types: ['creature'],
    subtypes: ['Bear'],
    power: 2,
    toughness: 2,
  };
  return JSON.stringify({ ...card, ...fields }, null, 2);
}

describe('every command', () => {
  const commands = [
    '',
    'play',
    'sim',
    'lab',
    'scenario run',
    'scenario open',
    'cards show',
    'cards import',
    'cards validate',
    'cards audit',
    'deck list',
  ];
  test.each(commands)('"manafold %s" has help with examples', (command) => {
    const { status, stdout } = manafold([...command.split(' ').filter(Boolean), '--help']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Examples:\n  manafold ${command}`)]);
  });

  test.each([
    ['simm', 'Did you mean sim?'],
    ['cards', 'Usage'],
    ['sim skyward', '2 to 8 decks'],
    ['sim skyward stampede --games 1.5', 'whole number'],
    ['sim skyward stampede --threads 0', 'whole number'],
    ['sim skyward stampede --bots randon', 'Did you mean "random"?'],
    ['sim skyward stampede --bots random,random,random', 'one bot for each'],
    ['sim skywrad stampede', 'Did you mean "skyward"?'],
    ['cards show shokc', 'Did you mean "Shock"?'],
    ['cards validate nowhere.json', 'nowhere.json: There is no such file'],
    ['cards audit nowhere.json', 'nowhere.json'],
    ['scenario run nowhere.yaml', 'nowhere.yaml'],
  ])('"%s" is refused with status 2', (line, message) => {
    expect(manafold(line.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('with --json, errors and help are one document too', () => {
    expect(json(['sim', '--nope'])).toMatchObject({ status: 2, error: expect.stringContaining('--nope') });
    expect(json(['cards', 'show', 'shokc'])).toMatchObject({
      status: 2,
      problems: [{ hint: expect.stringMatching(/^Did you mean "Shock"\? .*cards import/) }],
    });
    expect(json(['sim', '--help'])).toMatchObject({ status: 0, help: expect.stringContaining('Examples') });
  });

  test('NO_COLOR turns color off', () => {
    expect(manafold(['deck', 'list'], { env: { FORCE_COLOR: '1' } }).stdout).toContain(ESCAPE);
    expect(manafold(['deck', 'list'], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stdout).not.toContain(ESCAPE);
  });

  test("control characters in a user's file are shown escaped", () => {
    const deck = scratchFile('loud.txt', `// NAME: Loud${ESCAPE}[2J\u009b\n40 Forest`);
    for (const more of [[], ['--json']]) {
      const { status, stdout, stderr } = manafold(['sim', deck, 'skyward', '--games', '1', ...more]);
      expect([status, stdout]).toEqual([0, expect.stringContaining('Loud')]);
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });

  test('a reader that stops listening is no error', async () => {
    const child = spawn(process.execPath, [MAIN, 'deck', 'list']);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([status, stderr]).toEqual([0, []]);
  });
});

describe('sim', () => {
  test('the same seed gives the same result on one thread and on two', () => {
    const result = (...more: string[]) => ({
      ...json(['sim', 'skyward', 'stampede', '--games', '8', ...more]),
      cpuSeconds: 0,
    });
    const alone = result('--check');
    expect(alone).toMatchObject({
      status: 0,
      games: 8,
      errors: 0,
      turns: expect.any(Number),
      spells: expect.any(Number),
    });
    expect(alone.wins[0] + alone.wins[1] + alone.draws).toBe(8);
    expect(result('--threads', '2', '--seed', '1')).toEqual(alone);
    expect(result('--seed', '2').digest).not.toBe(alone.digest);
  });

  test('Commander is played with legal decks, and refused with others', () => {
    const deck = scratchFile('bear.txt', 'Commander\n1 Goreclaw, Terror of Qal Sisma\n\nDeck\n99 Forest\n');
    // The commander is the only spell, so it comes from the command zone in every game.
    const played = json(['sim', deck, deck, '--format', 'commander', '--games', '2', '--check']);
    expect(played).toMatchObject({ status: 0, games: 2, errors: 0 });
    expect(played.spells).toBeGreaterThanOrEqual(4);
    const refused = manafold(['sim', deck, 'skyward', '--format', 'commander']);
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('The deck has no commander')]);
  });

  test('one bot name fills every seat, and the text is a table of win rates', () => {
    const { stdout, stderr } = manafold([
      'sim',
      'skyward',
      'stampede',
      'spellfire',
      '--games',
      '3',
      '--bots',
      'random',
    ]);
    expect(stdout.match(/^\w+ +random +\d +[\d.]+%/gm)).toHaveLength(3);
    expect(stderr).toBe('');
  });

  test('a broken deck names its file, line and cause', () => {
    const deck = scratchFile('broken.txt', '20 Mountain\n4 Lightning Strke');
    expect(manafold(['sim', deck, 'skyward'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${deck}:2: Unknown card "Lightning Strke". Did you mean "Lightning Strike"?`),
    });
  });
});

describe('cards', () => {
  test('show gives the name, the generated text and the definition', () => {
    expect(json(['cards', 'show', 'lightning', 'strike'])).toMatchObject({
      status: 0,
      name: 'Lightning Strike',
      text: 'Lightning Strike deals 3 damage to any target.',
      definition: { cost: '{1}{R}' },
    });
  });

  test('--cards may be repeated, before or after the command', () => {
    const [one, two] = [scratchFolder({ 'a.json': bear() }), scratchFolder({ 'b.json': bear({ name: 'Other Bear' }) })];
    const deck = scratchFile('bears.txt', '20 Forest\n10 Test Bear\n10 Other Bear');
    const { stdout } = manafold(['--json', '--cards', one, 'sim', deck, deck, '--games', '2', '--cards', two]);
    expect(JSON.parse(stdout)).toMatchObject({ games: 2, errors: 0 });
  });

  test('the data folder adds cards, but only --cards replaces a bundled one', () => {
    const home = scratchFolder({ 'cards/a.json': bear(), 'cards/b.json': bear({ name: 'Shock' }) });
    const options = { env: { MANAFOLD_HOME: home } };
    expect(json(['cards', 'show', 'Test Bear'], options).status).toBe(0);
    expect(json(['cards', 'show', 'Shock'], options).definition.types).toEqual(['instant']);
    expect(json(['cards', 'show', 'Shock', '--cards', join(home, 'cards')]).definition.types).toEqual(['creature']);
  });

  test('validate exits 1, and names the file, the place and the cause', () => {
    expect(json(['cards', 'validate', scratchFile('good.json', bear())])).toEqual({
      status: 0,
      version: 1,
      violations: [],
    });
    const file = scratchFile('bad.json', bear({ abilities: ['flyng'] }));
    expect(json(['cards', 'validate', file])).toMatchObject({
      status: 1,
      violations: [{ violation: 'UnknownValue', file, path: '$.abilities[0]', message: expect.any(String) }],
    });
    expect(manafold(['cards', 'validate', file]).stdout).toMatch(/bad\.json:\d+:\d+: UnknownValue.*"flying"/);
  });

  test('audit exits 1 for a missing card or a difference', () => {
    const shock = {
      object: 'card',
      layout: 'normal',
      name: 'Shock',
      mana_cost: '{R}',
      type_line: 'Instant',
      colors: ['R'],
      oracle_text: 'Shock deals 2 damage to any target.',
    };
    const file = (...cards: object[]) => scratchFile('cards.json', JSON.stringify(cards));
    expect(json(['cards', 'audit', file(shock)])).toMatchObject({
      status: 0,
      total: 1,
      missing: [],
      characteristicsMatch: 1,
      textMatch: 1,
      differences: [],
    });
    const wrong = file(
      { ...shock, oracle_text: 'Shock deals 3 damage to any target.' },
      { ...shock, name: 'Unheard Of' },
    );
    expect(json(['cards', 'audit', wrong])).toMatchObject({
      status: 1,
      missing: ['Unheard Of'],
      differences: [{ name: 'Shock' }],
    });
    expect(manafold(['cards', 'audit', wrong]).stdout).toMatch(/printed +Shock deals 3.*\n +generated +Shock deals 2/);
  });
});

describe('scenario run', () => {
  const scenario = (life: number, key = 'hand'): string => `name: Shock burns
players:
  A: { battlefield: [Mountain], ${key}: [Shock] }
  B: {}
steps:
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect: { B: { life: ${life} } }
`;

  test('it exits 0 only if all pass', () => {
    const folder = scratchFolder({ 'right.yaml': scenario(18), 'wrong.yaml': scenario(17) });
    expect(json(['scenario', 'run', join(folder, 'right.yaml')])).toMatchObject({
      status: 0,
      passed: 1,
      failed: 0,
      failures: [],
    });
    const { status, stdout } = manafold(['scenario', 'run', folder]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/wrong\.yaml.*17.*18.*1 passed, 1 failed\n$/s);
  });

  test('a broken scenario names its file, line and cause', () => {
    const { status, stdout, stderr } = manafold(['scenario', 'run', scratchFile('broken.yaml', scenario(18, 'hnad'))]);
    expect(status).not.toBe(0);
    expect(stdout + stderr).toMatch(/broken\.yaml:3.*hnad/);
  });
});

test('deck list names the bundled decks', () => {
  expect(json(['deck', 'list']).decks).toContainEqual(expect.objectContaining({ id: 'skyward', name: 'Skyward' }));
});

describe('play', () => {
  test('a whole game can be played through a pipe, and the seed brings it back', () => {
    const play = () => manafold(['play', '--seed', '5'], { input: `\n${'1\n1\n\n'.repeat(1000)}` });
    const { status, stdout } = play();
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Seed 5.*You cast .*(You win|Bot wins) the game/s)]);
    expect(play().stdout).toBe(stdout);
  });

  test('the end of input ends the game politely', () => {
    expect(manafold(['play', 'skyward', '--vs', 'stampede', '--bot', 'random'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Skyward.*random.*Stampede.*Seed \d+.*You left the game/s),
    });
  });

  test('with --json, stdout has the result alone', () => {
    expect(json(['play'], { input: 'concede\n' })).toMatchObject({ status: 0, outcome: { kind: 'win', winner: 1 } });
  });
});
