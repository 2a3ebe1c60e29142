import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFile, scratchFolder } from '../../tests/scratch-folder.ts';
import { failureOf, seats, verdictOf } from '../../tests/support/scenario-text.ts';
import { loadCatalog } from '../catalog/catalog.ts';
import { Game } from '../engine/index.ts';
import { InputError } from '../input/input-error.ts';
import { describeFailure, runScenarioFiles, runScenarioText, SCENARIO_LIMITS } from './index.ts';

const catalog = loadCatalog();
const EMPTY = seats('', '');
const PASSING = `name: Passes\n${EMPTY}\nsteps:\n  - expect: { stack: 0 }\n`;
const FAILING = `name: Fails\n${EMPTY}\nsteps:\n  - resolve: all\n  - expect:\n      stack: 0\n      A: { life: 3 }\n`;

describe('a run', () => {
  it('names the file, the scenario, the step, the line, what was expected and what was found', () => {
    const { passed, failed, failures, results } = runScenarioText(
      `${PASSING}---\n${FAILING}---\n`,
      'two.yaml',
      catalog,
    );
    expect([passed, failed, results.map(({ name }) => name)]).toEqual([1, 1, ['Passes', 'Fails']]);
    const message = 'A.life: expected 3, found 20.';
    expect(failures).toEqual([
      { kind: 'assertion', file: 'two.yaml', name: 'Fails', step: 2, line: 16, message, expected: 3, found: 20 },
    ]);
    expect(failures.map(describeFailure)).toEqual([`two.yaml:16: step 2: ${message}`]);
  });

  it('finds YAML files in nested folders, and goes on past a broken one', () => {
    const folder = scratchFolder({
      'a.yaml': '{',
      'b/c.yml': PASSING,
      'b/notes.txt': '{',
      '.hidden.yaml': '{',
      'd.yaml': new Uint8Array([1, 2, 0, 0]),
    });
    const { results } = runScenarioFiles([folder], catalog);
    expect(results.map(({ file, failure }) => [file, failure?.kind])).toEqual([
      [join(folder, 'a.yaml'), 'malformed'],
      [join(folder, 'b/c.yml'), undefined],
      [join(folder, 'd.yaml'), 'malformed'],
    ]);
  });

  it('takes its own format version, and says only that of a newer one', () => {
    const { results } = runScenarioText(`version: 1\n${PASSING}---\nversion: 2\nacts: []`, 'two.yaml', catalog);
    expect(results.map(({ failure }) => failure?.message)).toEqual([
      undefined,
      expect.stringMatching(/format version 2. Upgrade/),
    ]);
  });

  it('refuses a missing path and a folder with no scenario', () => {
    const folder = scratchFolder({ 'notes.txt': '' });
    expect(() => runScenarioFiles([folder], catalog)).toThrow(InputError);
    expect(() => runScenarioFiles([join(folder, 'absent.yaml')], catalog)).toThrow(/absent.yaml: There is no such/);
  });

  it('reads a file as Windows saves it', () => {
    const file = scratchFile('a.yaml', Buffer.from(`\ufeff${PASSING.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(runScenarioFiles([file], catalog).passed).toBe(1);
  });

  it('refuses a file beyond the size limit', () => {
    const file = scratchFile('a.yaml', '#'.repeat(SCENARIO_LIMITS.fileBytes + 1));
    expect(runScenarioFiles([file], catalog).failures[0]?.message).toMatch(/larger than the limit/);
  });
});

describe('a malformed file', () => {
  const bomb = [...'bcdefgh'].map((key, index) => `${key}: &${key} [${`*${'abcdefg'[index]}, `.repeat(9)}]`).join('\n');

  it.each([
    ['nothing', '# only a comment', 1, /holds no scenario/],
    ['broken YAML', 'name: A\nwhy: a: b\n', 2, /Invalid YAML.*in quotes/],
    ['a key twice', 'name: A\nname: B\n', 2, /Invalid YAML.*unique/],
    ['an alias that expands too far', `a: &a [1]\n${bomb}`, 1, /alias/],
    ['an alias inside itself', 'name: &a [*a]', 1, /nested more than/],
    ['nesting without end', '['.repeat(50_000), 1, /nested more than 100/],
    ['lists nested without brackets', `name: A\nsteps:\n${'- '.repeat(50_000)}x\nwhy: B`, 3, /nested more than 100/],
    ['a list', '- 1', 1, /Expected an object, found a list/],
    ['no name', EMPTY, 1, /"name" is missing/],
    ['no players', 'name: A', 1, /"players" is missing/],
    ['a misspelt key', `name: A\n${EMPTY}\nstpes: []`, 5, /Unknown field "stpes". Did you mean "steps"/],
  ])('with %s is told by line and cause', (_, text, line, message) => {
    expect(failureOf(text)).toMatchObject({ kind: 'malformed', line, message: expect.stringMatching(message) });
  });

  it.each([
    [seats('hand: [Lightening Strike]', ''), /:3: Unknown card "Lightening Strike". Did you mean "Lightning Strike"/],
    [seats('hand: [Goreclaw, Terror of Qal Sisma]', ''), /holds a comma in quotes/],
    [seats('', 'batlefield: []'), /:4: Unknown field "batlefield". Did you mean "battlefield"/],
    [seats('battlefield: [{ card: Forest, taped: true }]', ''), /Did you mean "tapped"/],
    [seats('hand: Shock', ''), /Expected a list/],
    [seats('hand: [{ card: Forest, tapped: true }]', ''), /only for the battlefield/],
    [seats('hand: [{ as: a }]', ''), /either "card" or "token"/],
    [seats('hand: [{ card: Forest, as: a }]', 'hand: [{ card: Forest, as: a }]'), /:4: The label "a" is taken/],
    [seats('hand: [{ card: Forest, as: B }]', ''), /is a seat/],
    [seats('hand: [999999999999 Forest]', ''), /at most 2000 objects/],
    [seats('battlefield: [{ card: Forest, counters: { Charge: 1 } }]', ''), /not a kind of counter/],
    [seats('battlefield: [{ card: Forest, transformed: true }]', ''), /no back face/],
    [seats('battlefield: [{ card: Forest, owner: C }]', ''), /no seat C/],
    [seats('battlefield: [Forest, { card: Gift of Paradise, attached_to: Forrest }]', ''), /Did you mean "Forest"/],
    [seats('battlefield: [{ token: { types: [creature], power: 1 } }]', ''), /MalformedCard/],
    [seats('emblems: [Shock]', ''), /Shock makes no emblem/],
    [seats(''), /at least the seats A and B/],
    ['players: { A: {}, C: {} }', /no seat C/],
    ['players: { A: {}, Bob: {} }', /"Bob" is not a seat/],
    [`turn: { active: C }\n${EMPTY}`, /:2: There is no seat C/],
    [`turn: { step: main }\n${EMPTY}`, /Did you mean "main1"/],
    [`cards:\n  - name: Odd\n    types: [creture]\n${EMPTY}`, /:4: UnknownValue.*Did you mean "creature"/],
    [`cards: [{ name: A, types: [land] }, { name: a, types: [land] }]\n${EMPTY}`, /DuplicateCard/],
  ])('with the position %s is refused', (position, message) => {
    expect(verdictOf(position)).toMatch(/^malformed/);
    expect(verdictOf(position)).toMatch(message);
  });

  it.each([
    ['by: A, csat: Shock', /Unknown key "csat". Did you mean "cast"/],
    ['by: A, cast: Shock, target: [B]', /Did you mean "targets"/],
    ['cast: Shock', /"by" is missing/],
    ['by: A', /This is not a step/],
    ['by: A, cast: Shock, resolve: all', /cannot both cast and resolve/],
    ['by: A, activate: Forest, ability: 0', /too small/],
    ['by: A, answer: null', /Expected an answer/],
    ['by: A, attack: [Knight]', /Expected a map/],
    ['resolve: everything', /Unknown value "everything"/],
    ['advance: cleanup', /Unknown value "cleanup"/],
    ['refuse: { resolve: all }', /not a play or an answer/],
    ['refuse: { by: A, cast: Shock, tragets: [] }', /Did you mean "targets"/],
    ['expect: { stak: 0 }', /Did you mean "stack"/],
    ['expect: { A: { lfie: 20 } }', /Did you mean "life"/],
    ['expect: { A: { power: 1 } }', /Unknown field "power"/],
    ['expect: { Plains: { lacks: [flyng] } }', /Did you mean "flying"/],
  ])('with the step %s is refused before anything is played', (step, message) => {
    const verdict = verdictOf(EMPTY, 'expect: { stack: 9 }', step);
    expect(verdict).toMatch(/^malformed test.yaml:7: step 2: /);
    expect(verdict).toMatch(message);
  });
});

describe('a position', () => {
  it('has defaults for all that it leaves out', () => {
    const defaults = 'A: { life: 20, library: [20 Plains], hand: 0 }, turn: { active: A, step: main1 }';
    expect(verdictOf('players:\n  A:\n  B: { library: [] }', `expect: { ${defaults}, B: { library: 0 } }`)).toBe(
      'passed',
    );
  });

  it('gives timestamps in file order, whatever the order of the seats', () => {
    const aura = '{ card: Fixed, attached_to: Centaur Courser }';
    const fixing = (name: string, power: number): string =>
      `{ name: ${name}, cost: "{1}", types: [enchantment], subtypes: [Aura], abilities: [{ kind: enchant, what: { type: creature } }, { kind: static, subject: attached, change: { base: { power: ${power} } } }] }`;
    const position = `cards: [${fixing('Fixed', 1)}, ${fixing('Later', 8)}]
players:
  B: { battlefield: [Centaur Courser, ${aura}] }
  A: { battlefield: [${aura.replace('Fixed', 'Later')}] }`;
    expect(verdictOf(position, 'expect: { Centaur Courser: { power: 8, controller: B } }')).toBe('passed');
  });

  it('holds tokens, emblems, other owners, choices, back faces and counters on players', () => {
    const position = seats(
      `counters: { poison: 2 }, emblems: [Vivien Reid], battlefield: [
        { token: { types: [creature], subtypes: [Elf, Warrior], power: 1, toughness: 1 } },
        { card: "Nicol Bolas, the Ravager", transformed: true, owner: B },
        { card: Alpine Moon, chosen: { name: Detection Tower } }]`,
      'battlefield: [Detection Tower], emblems: [[{ kind: static, subject: you, change: { rules: [{ rule: cant_gain_life }] } }]]',
    );
    const steps = [
      'expect: { A: { counters: { poison: 2 } }, Elf Warrior: { token: true, power: 3 } }',
      'expect: { "Nicol Bolas, the Arisen": { owner: B, controller: A, counters: { loyalty: 7 } } }',
      'refuse: { by: B, activate: Detection Tower, ability: 2 }',
    ];
    expect(verdictOf(position, ...steps)).toBe('passed');
  });
});

describe('a fault of the engine', () => {
  it('fails the step in which an invariant breaks', () => {
    const broken = vi.spyOn(Game.prototype, 'brokenInvariants').mockReturnValueOnce([]).mockReturnValue(['Odd']);
    onTestFinished(() => broken.mockRestore());
    expect(verdictOf(EMPTY, 'advance: end')).toMatch(/^engine.*step 1: The engine broke an invariant: Odd/);
  });

  it('fails the step in which it throws, and no refusal excuses it', () => {
    const broken = vi.spyOn(Game.prototype, 'concede').mockImplementation(() => {
      throw new Error('Odd');
    });
    onTestFinished(() => broken.mockRestore());
    expect(verdictOf(EMPTY, 'refuse: { by: A, concede: true }')).toMatch(/^engine.*step 1: The engine failed.*Odd/);
  });
});

describe('the manual', () => {
  it('has examples that pass', () => {
    const manual = readFileSync(new URL('../../docs/scenarios.md', import.meta.url), 'utf8');
    const examples = [...manual.matchAll(/```yaml\n(name:.*?)```/gs)].map(([, example]) => example);
    expect(runScenarioText(examples.join('---\n'), 'scenarios.md', catalog)).toMatchObject({ passed: 4, failures: [] });
  });
});
