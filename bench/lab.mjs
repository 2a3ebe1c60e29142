// How soon a table answers a move while the lab is idle, and while it plays a job, is polled and makes replays.
import { on, once } from 'node:events';
import { get } from 'node:http';
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { bundledCatalog } from '../dist/catalog/lookup.js';
import { loadDeck } from '../dist/decks/deck.js';
import { Game } from '../dist/engine/index.js';
import { PROTOCOL_VERSION } from '../dist/protocol/wire/version.js';
import { startServer } from '../dist/server/index.js';

const ROUNDS = Number(process.argv[2] ?? 8);
const GAMES_A_ROUND = 3;
const POLL_MS = 700;
const REPLAY_MS = 2000;
/** Between a person's moves. Without it the table would leave the lab no time to run in. */
const PAUSE_MS = 30;

const catalog = bundledCatalog();
const decks = ['stampede', 'skyward'].map((id) => loadDeck(id, catalog).cards);
const server = await startServer({ db: ':memory:', port: 0, botDelayMs: 0, catalog });

async function post(path, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(server.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function answerTo(decision) {
  const offer = decision.offers?.find(({ answer }) => answer.kind === 'play' || answer.kind === 'cast');
  return offer?.answer ?? decision.suggested;
}

/** For each move of a person against a bot: the time to its acknowledgement, and to the person's next decision. */
async function playGame(seed, times) {
  const seats = [{ name: 'Ada' }, { name: 'Bot', bot: 'heuristic' }];
  const { table, tokens } = await server.openTable({ game: Game.start({ decks, seed, log: true }), seats });
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, table, key: tokens[0] }));
  let sent = null;
  socket.on('message', (data) => JSON.parse(data).type === 'ack' && times.ack.push(performance.now() - sent.at));
  for await (const [data] of on(socket, 'message')) {
    const { type, game, message } = JSON.parse(data);
    if (type === 'error') throw new Error(message);
    if (game?.view.result) break;
    if (!game?.decision || game.seq === sent?.seq) continue;
    if (sent !== null) times.next.push(performance.now() - sent.at);
    await sleep(PAUSE_MS);
    sent = { seq: game.seq, at: performance.now() };
    socket.send(
      JSON.stringify({ type: 'answer', id: `move-${game.seq}`, seq: game.seq, answer: answerTo(game.decision) }),
    );
  }
  socket.close();
}

/** The body is left compressed, since this process is the server's too. */
async function fetchReplay(path) {
  const [response] = await once(get(path, { headers: { 'accept-encoding': 'gzip' } }), 'response');
  if (response.statusCode !== 200) throw new Error(`A replay was refused with ${response.statusCode}.`);
  await once(response.resume(), 'end');
}

async function besideLab(work, done) {
  const { id, token } = await post('/api/lab', { deck: { bundled: 'skyward' }, games: 5000 });
  const path = `/api/lab/${id}`;
  const played = async () => (await (await fetch(server.url + path)).json()).report.played;
  while ((await played()) === 0) await sleep(POLL_MS);
  const before = await played();
  let isWorking = true;
  const every = async (ms, act) => {
    for (; isWorking; await sleep(ms)) await act();
  };
  const watch = () => fetchReplay(`${server.url}${path}/replays/1`).then(() => done.replays++);
  const visitors = Promise.all([every(POLL_MS, played), every(REPLAY_MS, watch)]);
  await work();
  isWorking = false;
  done.games += (await post(`${path}/cancel`, { token })).report.played - before;
  await visitors;
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 95% within ${at(0.95)} ms, 99% within ${at(0.99)} ms (${sorted.length} moves)`;
}

try {
  const [warmUp, idle, busy] = [0, 1, 2].map(() => ({ ack: [], next: [] }));
  const done = { games: 0, replays: 0 };
  const playRound = async (round, times) => {
    for (let game = 0; game < GAMES_A_ROUND; game++) await playGame(`${round}/${game}`, times);
  };
  for (const round of ['a', 'b']) await playRound(round, warmUp);
  for (let round = 0; round < ROUNDS; round++) {
    const phases = [() => playRound(round, idle), () => besideLab(() => playRound(round, busy), done)];
    for (const phase of round % 2 === 0 ? phases : phases.toReversed()) await phase();
  }
  console.log(`${cpus().length} x ${cpus()[0]?.model}; load average ${loadavg()[0].toFixed(1)}`);
  for (const [key, title] of Object.entries({ ack: 'A move is acknowledged', next: 'The next decision comes' }))
    console.log(`${title}\n  Lab idle: ${spread(idle[key])}\n  Lab busy: ${spread(busy[key])}`);
  console.log(`Meanwhile the lab played ${done.games} games and made ${done.replays} replays.`);
} finally {
  await server.close();
}
