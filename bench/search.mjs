// How soon a search of 30,000 cards is answered over HTTP, and how long the builder's routes keep the games waiting.
import { cpus, loadavg } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { bundledCatalog, catalogOf } from '../dist/catalog/lookup.js';
import { startServer } from '../dist/server/index.js';
import { printCard } from '../dist/text/index.js';

const CARDS = 30_000;
const TARGET_MS = 100;
const REPEATS = 20;
const QUERIES = [
  '',
  'a',
  'dragon',
  'draw a card',
  't:creature c:g mv<=3 pow>=2',
  'o:"~ deals" -t:creature (c:r or c:b) r>=uncommon set:m19',
  'id<=wub f:modern',
];
/** As many terms as are allowed, none of which ends the looking. It has no target. */
const COSTLIEST = Array.from({ length: 30 }, (_, index) => `e${index}x`).join(' or ');

/** The bundled cards many times over under new names, each with its text kept as an import keeps it. */
function largeCatalog() {
  const bundled = bundledCatalog();
  const originals = bundled.all();
  const texts = new Map(originals.map((card) => [card, printCard(card)]));
  const origins = new Map();
  const cards = Array.from({ length: CARDS }, (_, index) => {
    const card = originals[index % originals.length];
    const name = index < originals.length ? card.name : `${card.name} ${index.toString(36)}`;
    origins.set(name, card);
    return { ...structuredClone(card), name };
  });
  const original = (name) => origins.get(name)?.name ?? name;
  return {
    ...catalogOf(cards),
    storedText: (name) => texts.get(origins.get(name)).replaceAll(original(name), name),
    printingsOf: (name) => bundled.printingsOf(original(name)),
    setCodesOf: (name) => bundled.setCodesOf(original(name)),
    legalityOf: (name) => (name.length % 7 === 0 ? 'not_legal' : 'legal'),
  };
}

async function timed(url, init) {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const start = performance.now();
  const response = await fetch(url, init);
  const body = await response.json();
  const ms = performance.now() - start;
  stalls.disable();
  if (!response.ok) throw new Error(body.error);
  return { body, ms, stall: stalls.max / 1e6 };
}

const ms = (value) => `${value.toFixed(0)} ms`;
const server = await startServer({ db: ':memory:', port: 0, catalog: largeCatalog() });
const search = (q) => timed(`${server.url}/api/cards?${new URLSearchParams({ q, limit: 24 })}`);
const read = (body) =>
  timed(`${server.url}/api/decks/read`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body,
  });

console.log(`${CARDS} cards; ${cpus()[0].model}; Node ${process.version}; load ${loadavg()[0].toFixed(1)}`);
await timed(`${server.url}/healthz`);
const first = await search('');
console.log(`First search, which builds the index: ${ms(first.ms)}; longest pause of the server ${ms(first.stall)}`);
let slowest = 0;
for (const query of [...QUERIES, COSTLIEST]) {
  const runs = [];
  const before = process.cpuUsage();
  for (let count = 0; count < REPEATS; count++) runs.push(await search(query));
  const { user, system } = process.cpuUsage(before);
  const times = runs.map((run) => run.ms).sort((a, b) => a - b);
  if (query !== COSTLIEST) slowest = Math.max(slowest, times[REPEATS / 2]);
  const figures = `median ${ms(times[REPEATS / 2])}, worst ${ms(times.at(-1))}, CPU ${ms((user + system) / 1000 / REPEATS)}, ${runs[0].body.total} found`;
  console.log(`${JSON.stringify(query.slice(0, 60))}: ${figures}`);
}
const FILES = {
  'A table of 5 MB': `Count,Name,Board,Remark\n1,Shock,main,\n${`1,Shock,maybeboard,${'a'.repeat(240)}\n`.repeat(19_990)}`,
  'A list of 100 unknown names': Array.from({ length: 100 }, (_, index) => `1 Unheard-of Card ${index}x!`).join('\n'),
};
for (const [title, text] of Object.entries(FILES)) {
  const { ms: time, stall } = await read(Buffer.from(text));
  console.log(`${title}: read in ${ms(time)}; longest pause of the server ${ms(stall)}`);
}
await server.close();
console.log(`Slowest median, the costliest search aside, ${ms(slowest)}; the target is ${TARGET_MS} ms.`);
process.exitCode = slowest <= TARGET_MS ? 0 : 1;
