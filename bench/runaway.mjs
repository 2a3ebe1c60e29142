// How long each runaway card holds up a server, which runs in a process of its own with its usual limits and pauses.
// Usage: node bench/runaway.mjs [CARD...]
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { RUNAWAYS } from './runaway-cards.mjs';

const BYSTANDER = { version: 1, name: 'Bystander', cost: '{1}', types: ['artifact'] };
const BYSTANDER_PAUSE_MS = 100;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A stall is the time between two ticks of a 1 ms timer. Its CPU time leaves out waiting for a core or the disk. */
async function serve(db) {
  const { startServer } = await import('../dist/server/index.js');
  // The two tables stand for two clients, though they have one address.
  const server = await startServer({ db, port: 0, limits: { workMsPerSecond: 1e6 } });
  let last = { wall: performance.now(), cpu: cpuMs() };
  let longest = { wall: 0, cpu: 0 };
  const ticks = setInterval(() => {
    const now = { wall: performance.now(), cpu: cpuMs() };
    const wall = now.wall - last.wall;
    longest = { wall: Math.max(longest.wall, wall), cpu: Math.max(longest.cpu, Math.min(wall, now.cpu - last.cpu)) };
    last = now;
  }, 1);
  process.on('message', () => {
    process.send(longest);
    longest = { wall: 0, cpu: 0 };
  });
  process.on('disconnect', () => server.close().then(() => clearInterval(ticks)));
  process.send(server.url);
}

async function sandbox(url, card) {
  const body = JSON.stringify({ name: 'Ada', card });
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  const { table, token, error } = await (await fetch(`${url}/api/sandboxes`, init)).json();
  if (error !== undefined) throw new Error(error);
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`);
  const seat = { socket, state: null };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.type === 'state') seat.state = message;
    socket.emit(message.id ?? message.type, message);
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: 1, table, key: token }));
  await once(socket, 'state');
  seat.request = async (request) => {
    const id = randomUUID();
    socket.send(JSON.stringify({ id, seq: seat.state.game.seq, ...request }));
    const [reply] = await once(socket, id);
    if (reply.type === 'error') throw new Error(reply.message);
  };
  return seat;
}

/** The designer takes each suggested answer, and lets the game run as soon as that is offered. Returns the clicks. */
async function playOut(designer, seat) {
  await designer.request({
    type: 'intervene',
    change: { kind: 'add', card: 'own', zone: 'battlefield', seat, count: 1 },
  });
  let clicks = 0;
  for (let { game } = designer.state; game.view.result === null; { game } = designer.state) {
    if (game.decision === null) await once(designer.socket, 'state');
    else {
      clicks++;
      await designer.request(
        game.isRunningOn ? { type: 'skip', until: 'run' } : { type: 'answer', answer: game.decision.suggested },
      );
    }
  }
  return clicks;
}

/** The longest wait for a stored move at another table, until `isOver`. */
async function longestWait(other, isOver) {
  let longest = 0;
  for (let count = 1; count === 1 || !isOver(); count++) {
    const began = performance.now();
    const restart = { type: 'restart', seq: undefined, game: other.state.table.game };
    await other.request(
      count % 100 === 0 ? restart : { type: 'intervene', change: { kind: 'life', seat: 0, life: count } },
    );
    longest = Math.max(longest, performance.now() - began);
    await sleep(BYSTANDER_PAUSE_MS);
  }
  return longest;
}

async function measure({ title, seat, card }) {
  const folder = mkdtempSync(join(tmpdir(), 'manafold-'));
  const db = join(folder, 'bench.db');
  const server = fork(new URL(import.meta.url), ['--serve', db]);
  const stall = async () => server.send('stall') && (await once(server, 'message'))[0];
  try {
    const [url] = await once(server, 'message');
    const other = await sandbox(url, BYSTANDER);
    await stall();
    const began = performance.now();
    const designer = await sandbox(url, card);
    const waiting = longestWait(other, () => designer.state.game.view.result !== null);
    const clicks = await playOut(designer, seat);
    const seconds = (performance.now() - began) / 1000;
    const [wait, { wall, cpu }] = [await waiting, await stall()];
    server.disconnect();
    await once(server, 'exit');
    const figures = [
      `${seconds.toFixed(1)} s`,
      `${clicks} clicks`,
      `stall ${Math.round(wall)} ms (CPU ${Math.round(cpu)} ms)`,
      `other table ${Math.round(wait)} ms`,
      `database ${(statSync(db).size / 1e6).toFixed(1)} MB`,
    ];
    console.log(`${title}\n  ${designer.state.game.view.result.text}\n  ${figures.join(', ')}`);
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
}

const given = process.argv.slice(2);
if (given[0] === '--serve') await serve(given[1]);
else {
  const unknown = given.find((name) => !(name in RUNAWAYS));
  if (unknown) throw new Error(`There is no card "${unknown}". The cards are: ${Object.keys(RUNAWAYS).join(', ')}.`);
  for (const name of given.length > 0 ? given : Object.keys(RUNAWAYS)) await measure(RUNAWAYS[name]);
  console.log(`${cpus().length} x ${cpus()[0]?.model}; load average meanwhile: ${loadavg()[0].toFixed(1)}`);
}
