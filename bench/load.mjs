// One node under a steady load of real games. docs/measurements.md has the method. It needs Linux, for /proc.
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../dist/server/limits.js';
import { Crowd } from './load/crowd.mjs';
import { DATABASES } from './load/databases.mjs';
import { cpuMsOf, memoryOf, writtenBy } from './load/meters.mjs';
import { startNode } from './load/node.mjs';

/** At the full rate, before anything is measured. */
const LEAD_IN_MS = 5000;
/** For the last games to come to rest. */
const SETTLING_MS = 15_000;
const COLLECTING_MS = 2000;
const PROMPT_MS = 100;

function upTo(most) {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

const options = new Command('npm run bench:load --')
  .option('--tables <n>', 'live tables, of two people each', upTo(4000), 1000)
  .option('--rate <n>', 'moves a second', upTo(5000), 500)
  .option('--seconds <n>', 'how long to measure', upTo(3600), 120)
  .addOption(new Option('--store <name>', 'the database').choices(Object.keys(DATABASES)).default('sqlite'))
  .option('--no-idle', 'do not wait for the tables to leave memory')
  .option('--profile <folder>', "write the server's CPU profiles there, which slows it")
  .parse()
  .opts();

const row = (what, figure) => console.log(`${what.padEnd(38)}${figure}`);
const mb = (bytes) => `${Math.round(bytes / 1e6)} MB`;

async function reading(node, database, crowd) {
  return {
    cpu: cpuMsOf(node.pid),
    mainCpu: cpuMsOf(node.pid, node.pid),
    ownCpu: cpuMsOf(process.pid),
    written: writtenBy(node.pid),
    changes: await node.metric('manafold_changes_total{kind="tables",result="stored"}'),
    ...crowd.counts,
    ...(await database.reading()),
  };
}

function reportWaits({ waits, seconds }, grown) {
  const sorted = waits.toSorted((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  const prompt = sorted.filter((ms) => ms <= PROMPT_MS).length / sorted.length;
  row('Moves acknowledged', `${sorted.length}, at ${(sorted.length / seconds).toFixed(1)} a second`);
  row('Acknowledged: median, 99%, 99.9%', [0.5, 0.99, 0.999].map(at).join(', '));
  row('The slowest', at(1));
  row(`Within ${PROMPT_MS} ms`, `${(Math.floor(prompt * 10_000) / 100).toFixed(2)}%`);
  row('Answers refused and given again', grown.refused);
  row('Games ended', `${grown.games}, after ${Math.round(grown.movesOfGames / (grown.games || 1))} moves on average`);
}

function reportCosts(moves, grown) {
  const ms = (total) => `${(total / moves).toFixed(2)} ms`;
  const kb = (total) => `${(total / moves / 1000).toFixed(1)} kB`;
  row('Changes stored for each move', (grown.changes / moves).toFixed(2));
  row("A move: the server's CPU", `${ms(grown.cpu)}, of which ${ms(grown.mainCpu)} on its main thread`);
  if ('databaseCpu' in grown) row("A move: PostgreSQL's CPU", ms(grown.databaseCpu));
  row("A move: the generator's CPU", ms(grown.ownCpu));
  row('A move: sent to both players', kb(grown.received));
  row("A move: the database's growth", kb(grown.stored));
  if ('wal' in grown) row("A move: PostgreSQL's WAL", kb(grown.wal));
  else row('A move: written to disk', kb(grown.written));
}

async function reportMemory(when, node) {
  node.collect();
  await sleep(COLLECTING_MS);
  const [heap, tables] = await Promise.all(
    ['nodejs_heap_size_used_bytes', 'manafold_tables_in_memory'].map(node.metric),
  );
  row(`Memory ${when}`, `${mb(memoryOf(node.pid).now)}; live heap ${mb(heap)}; ${tables} games in memory`);
}

async function measure(node, database, crowd) {
  await reportMemory('at the start', node);
  await crowd.gather(options.tables);
  row('Gathered after', `${Math.round(process.uptime())} s`);
  await crowd.play(options.rate, LEAD_IN_MS);
  const before = await reading(node, database, crowd);
  const run = await crowd.play(options.rate, options.seconds * 1000);
  const after = await reading(node, database, crowd);
  const grown = Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
  reportWaits(run, grown);
  row('Replays yet to be written', after.unwritten);
  reportCosts(run.waits.length, grown);
  row('Memory at its peak', mb(memoryOf(node.pid).peak));
  await reportMemory('at the end', node);
  row('Load average', loadavg()[0].toFixed(1));
  if (!options.idle) return;
  await sleep(LIMITS.idleMs + SETTLING_MS);
  await reportMemory('when idle, sockets still open', node);
}

console.log(`${options.tables} tables, ${options.rate} moves a second, ${options.seconds} s, ${options.store}`);
console.log(`${cpus().length} x ${cpus()[0]?.model}; Node ${process.versions.node}`);
const interrupted = new Promise((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error('The run was interrupted.')));
});
const database = await DATABASES[options.store]();
let node;
try {
  node = await startNode(database.db, options.profile);
  const crowd = new Crowd(node.url);
  await Promise.race([measure(node, database, crowd), crowd.failure, interrupted]).finally(() => crowd.leave());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await node?.stop();
  await database.remove();
}
process.exit();
