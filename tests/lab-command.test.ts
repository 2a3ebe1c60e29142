import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { environment, MAIN, manafold } from './support/command.ts';

const SMALL = ['skyward', '--against', 'stampede', 'muster', '--bot', 'random', '--games', '8', '--threads', '1'];
const lab = (...args: string[]) => manafold(['lab', ...args]);
const json = (...args: string[]) => JSON.parse(lab(...args, '--json').stdout);

describe('manafold lab', () => {
  test('gives the same on any number of threads, and replays a game as it was played', () => {
    const swap = ['--swap', 'Island=Shock'];
    const report = json(...SMALL, ...swap);
    expect(report).toMatchObject({ version: 1, deck: 'Skyward', played: 8, note: expect.stringContaining('bot play') });
    expect(json(...SMALL, ...swap, '--threads', '3')).toEqual(report);
    const replay = json(...SMALL, ...swap, '--replay', '4', '--swapped');
    expect(replay).toMatchObject({ opponent: 'Muster', onThePlay: false, ...report.games[3].swapped });
    expect(replay.log.join('\n')).toMatch(/Skyward draws Shock\.[\s\S]*wins the game\.$/);
  });

  test("meets the format's other bundled decks, and says that bots played", () => {
    const { status, stdout } = lab('tyranny', '--games', '1', '--bot', 'random');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Tyranny against 3 decks in commander: 1 game[\s\S]*Drawn: [\s\S]*describe bot play/);
  });

  test('prints a table as CSV', () => {
    const rows = parse(lab(...SMALL, '--csv', 'games').stdout, { columns: true });
    expect(rows.map(({ game }) => game).join('')).toBe('12345678');
  });

  test.skipIf(process.platform === 'win32')('prints the result so far at Ctrl+C', async () => {
    // Progress is shown only on a terminal, and is the sign that games have been played.
    const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
    const child = spawn(process.execPath, [...asTerminal, MAIN, 'lab', ...SMALL, '--games', '100000', '--json'], {
      env: environment({ TERM: 'xterm' }),
    });
    let stdout = '';
    child.stdout.on('data', (data) => (stdout += data));
    expect(String(await once(child.stderr, 'data'))).toContain('/100000 games');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([0, null]);
    const { played, planned, games, results } = JSON.parse(stdout);
    expect(played).toBeGreaterThan(0);
    expect(played).toBeLessThan(planned);
    expect([games.length, results.overall.games]).toEqual([played, played]);
  });

  test.each([
    [['--csv', 'crads'], 'There is no table "crads".'],
    [['--swapped'], '--swapped goes with --replay and --swap.'],
    [['--swap', 'Forest=Island'], '"Forest" is not in the deck'],
  ])('refuses %j', (args, message) => {
    expect(lab('skyward', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
