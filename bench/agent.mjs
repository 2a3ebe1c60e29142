// Decisions a second through the pipe, for an agent that reads each message and answers at random.
import { loadavg } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const GAMES = 200;
const RUNS = 5;

async function beAgent() {
  const send = (message) => console.log(JSON.stringify(message));
  let [decisions, bytes, roll, start, end] = [0, 0, 1, 0, 0];
  for await (const line of createInterface({ input: process.stdin })) {
    const { type, id, answers } = JSON.parse(line);
    if (type === 'hello') send({ type: 'ready', version: 1 });
    if (type === 'start') start ||= performance.now();
    if (type === 'end') end = performance.now();
    if (type !== 'decide') continue;
    roll = (roll * 48_271) % 2_147_483_647;
    decisions++;
    bytes += Buffer.byteLength(line);
    send({ type: 'answer', id, index: id === 0 ? 0 : roll % answers.length });
  }
  const rate = Math.round((1000 * decisions) / (end - start));
  console.error(`${rate} decisions a second: ${decisions} of them, of ${Math.round(bytes / decisions)} bytes each`);
}

async function measure() {
  const { loadCatalog, loadDeck, simulate } = await import('../dist/index.js');
  const catalog = loadCatalog();
  const decks = ['skyward', 'stampede'].map((name) => loadDeck(name, catalog).cards);
  const agent = { command: [process.execPath, fileURLToPath(import.meta.url), 'agent'] };
  for (let run = 0; run < RUNS; run++) {
    const { errors, failures } = await simulate({ decks, bots: [agent, 'random'], games: GAMES, seed: 1 });
    if (errors > 0) throw new Error(failures[0].message);
  }
  console.error(`Load average ${loadavg()[0].toFixed(1)}`);
}

await (process.argv[2] === 'agent' ? beAgent() : measure());
