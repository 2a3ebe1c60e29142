import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toAgentSchema } from '../../src/agent/index.ts';
import { packagePath } from '../../src/catalog/package-files.ts';
import { commandWords, playersOf } from '../../src/cli/agents.ts';
import { AgentError, createBot, loadDeck, simulate } from '../../src/index.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { skipsPython } from '../support/skip-notice.ts';
import { catalog } from '../support/wanderer.ts';

const SCRIPT = packagePath('tests/support/scripted-agent.mjs');
const BIN = packagePath('dist/cli/main.js');
const decks = ['stampede', 'skyward'].map((name) => loadDeck(name, catalog).cards);
const match = { decks, games: 2, seed: 'a secret seed' };

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may be there to reap the dead.
    return !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

function scripted(conduct, timeout) {
  const folder = scratchFolder({});
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return {
    player: { command: [process.execPath, SCRIPT, folder, conduct], timeout },
    has: (name) => existsSync(join(folder, name)),
    transcripts: () => readdirSync(folder).flatMap((name) => (name.startsWith('seen') ? [read(name).trim()] : [])),
    expectGone: () => expect.poll(() => read('pids').split(' ').map(Number).filter(isRunning)).toEqual([]),
  };
}

describe('a bot of your own', () => {
  test('is made for each game, and plays as a bundled one does', async () => {
    const made = [];
    const mine = (place) => made.push(place) && createBot('heuristic', '');
    const [own, bundled] = await Promise.all(
      [mine, 'heuristic'].map((bot) => simulate({ ...match, bots: ['random', bot] })),
    );
    expect(own).toMatchObject({ errors: 0, digest: bundled.digest });
    expect(made).toEqual([0, 1].map((game) => ({ game, seat: 1 })));
  });

  test.each([
    [{ bots: [() => createBot('random', ''), 'random'], threads: 2 }, 'one thread'],
    [{ bots: [createBot('random', ''), 'random'] }, 'a function that makes a bot'],
    [{ bots: ['clever', 'random'] }, 'Unknown bot "clever"'],
    [{ bots: [{ command: 'python3 agent.py' }, 'random'] }, 'is a list'],
    [{ bots: [{ command: ['python3'], timeout: 0 }, 'random'] }, 'time limit'],
  ])('mistake %# is refused', async (mistake, cause) => {
    await expect(simulate({ ...match, ...mistake })).rejects.toThrow(cause);
  });
});

describe('an agent', () => {
  test('plays the same games by index and in full, gets to save its work, and leaves no process', async () => {
    const digests = [];
    for (const agent of [scripted('by index'), scripted('in full')]) {
      const result = await simulate({ ...match, bots: ['random', agent.player], check: true });
      expect(result).toMatchObject({ games: 2, errors: 0 });
      expect(agent.has('saved')).toBe(true);
      await agent.expectGone();
      digests.push(result.digest);
    }
    expect(digests[0]).toBe(digests[1]);
  });

  test('reads only messages of the schema, about its own seat, with no seed and no card that another drew', async () => {
    const agent = scripted('by index');
    await simulate({
      ...match,
      decks: [...decks, decks[0]],
      games: 1,
      bots: [agent.player, agent.player, 'heuristic'],
    });
    expect(agent.transcripts()).toHaveLength(2);
    for (const text of agent.transcripts()) {
      expect(text).not.toContain('secret');
      const [{ seat }, start, ...rest] = text.split('\n').map((line) => toAgentSchema.parse(JSON.parse(line)));
      expect(start.deck.map((card) => start.cards[card])).toEqual(decks[seat]);
      expect(start.cards).toHaveLength(new Set(decks[seat]).size);
      expect(new Set(rest.map(({ view }) => view.viewer))).toEqual(new Set([seat]));
      expect(rest.filter(({ answers }) => answers?.length === 1)).toEqual([]);
      expect(rest.at(-1)).toMatchObject({ type: 'end', view: { outcome: { kind: 'win' } } });
      const draws = rest.flatMap(({ log }) => log).filter(({ kind }) => kind === 'draw');
      const shown = (isOwn) =>
        new Set(draws.filter(({ player }) => (player === seat) === isOwn).map(({ subject }) => subject.kind));
      expect([shown(true), shown(false)]).toEqual([new Set(['object']), new Set(['hidden'])]);
    }
  });

  test.each([
    ['illegal', /^Game 0, turn 0: the agent .* in seat 0 gave an illegal answer .* of kind "confirm", not "cast"/],
    ['bad index', /There is no answer 99: the indexes are 0 to 1/],
    ['stale', /answered decision 5, but was asked decision 0/],
    ['empty', /malformed message.*Give either "index" or "answer"/],
    ['malformed', /malformed message.*index: .*expected number/],
    ['chatty', /not JSON: "Thinking\.\.\."/],
    ['long', /longer than 1 MiB/],
    ['silent', /sent no .* within 2 s/, 2],
    ['dreams', /sent no .* within 2 s/, 2],
    ['exits', /exited with status 0 before/],
    ['crashes', /was ended by SIGKILL/],
    ['closes', /closed its standard output/],
    ['newer', /version: This Manafold speaks version 1/],
  ])('whose conduct is "%s" stops the run with the cause, and leaves no process', async (conduct, cause, timeout) => {
    const agent = scripted(conduct, typeof timeout === 'number' ? timeout : undefined);
    const error = await simulate({ ...match, bots: [agent.player, 'random'] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(AgentError);
    expect(error.message).toMatch(cause);
    await agent.expectGone();
  });

  test('that stays after the last game is ended', async () => {
    const agent = scripted('lingers', 3);
    expect(await simulate({ ...match, games: 1, bots: [agent.player, 'heuristic'] })).toMatchObject({ errors: 0 });
    await agent.expectGone();
  });

  test('that cannot be started takes the others down with it', async () => {
    const agent = scripted('silent');
    const missing = { command: [join(scratchFolder({}), 'missing')] };
    await expect(simulate({ ...match, bots: [agent.player, missing] })).rejects.toThrow(/seat 1 .* no such program/);
    await agent.expectGone();
  });
});

describe('on the command line', () => {
  const surroundings = () => ({ cwd: packagePath('.'), env: { ...process.env, MANAFOLD_HOME: scratchFolder({}) } });
  const node = (...args) => spawnSync(process.execPath, args, { ...surroundings(), encoding: 'utf8' });
  const SIM = [BIN, 'sim', 'stampede', 'stampede', '--bots', 'random', '--games', '4'];

  test('a command is split at spaces outside quotes, and nothing else is special', () => {
    expect(commandWords(`C:\\py.exe  "my agent.py" --name='a "b"' "" $HOME;*`)).toEqual([
      'C:\\py.exe',
      'my agent.py',
      '--name=a "b"',
      '',
      '$HOME;*',
    ]);
    expect(() => commandWords('python3 "agent.py')).toThrow('not closed');
  });

  test('no shell reads the command', () => {
    const { status, stderr } = node(...SIM, '--agent', `"${process.execPath}" -p process.argv[1] $HOME;`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('not JSON: "$HOME;"')]);
  });

  test.each([
    ['random', ['a'], 'a random random'],
    ['agent', ['a'], 'a a a'],
    ['agent,random,agent', ['a', 'b'], 'a random b'],
  ])('--bots %s with the agents %j seats %s', (bots, agent, seated) => {
    expect(
      playersOf(3, { bots, agent })
        .map((each) => each.command ?? each)
        .join(' '),
    ).toBe(seated);
  });

  test.each([
    ['agent,random,random', []],
    ['random,random,random', ['a']],
    ['agent', ['a', 'b']],
  ])('--bots %s with the agents %j is refused', (bots, agent) => {
    expect(() => playersOf(3, { bots, agent })).toThrow('one --agent for them all or one for each');
  });

  test.each(['SIGINT', 'SIGTERM'])('%s ends the run and the agent', async (signal) => {
    const agent = scripted('silent');
    const command = agent.player.command.map((word) => `"${word}"`).join(' ');
    const run = spawn(process.execPath, [...SIM, '--agent', command], { ...surroundings(), stdio: 'ignore' });
    await expect.poll(() => agent.has('asked')).toBe(true);
    run.kill(signal);
    expect(await once(run, 'exit')).toEqual([null, signal]);
    await agent.expectGone();
  });

  test('the library example plays whole games, and wins some', () => {
    expect(node('examples/bot.mjs', '4').stdout).toMatch(/won [1-4] of 4 games against random, with 0 errors/);
  });

  test.skipIf(skipsPython)('the Python example plays whole games, and wins some', () => {
    const result = JSON.parse(node(...SIM, '--agent', 'python3 examples/agent.py', '--json').stdout);
    expect(result).toMatchObject({ games: 4, errors: 0, bots: ['agent', 'random'] });
    expect(result.wins[0]).toBeGreaterThan(0);
  });
});
