// Measures an import of a card file, and how much later `sim` and `serve` start with its cards.
// Usage: node bench/imported.mjs FILE

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const RUNS = 5;
/** Loaded before the command, whose threads count in its process's usage. */
const METER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;
const COMMANDS = {
  sim: ['sim', 'skyward', 'stampede', '--games', '1'],
  serve: ['serve', '--port', '0', '--log-level', 'warn'],
};

function start(home, args) {
  const options = { env: { ...process.env, MANAFOLD_HOME: home }, stdio: ['ignore', 'pipe', 'inherit', 'pipe'] };
  return spawn(process.execPath, ['--import', METER, BIN, ...args, '--json'], options);
}

async function measureImport(home, args) {
  const began = performance.now();
  const child = start(home, ['cards', 'import', ...args]);
  const [output, usage] = (await Promise.all([text(child.stdout), text(child.stdio[3])])).map((each) =>
    JSON.parse(each),
  );
  if (output.error) throw new Error(output.error);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const cpu = ((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1);
  return `${output.accepted} of ${output.total} accepted in ${seconds} s (${cpu} CPU s), peak ${Math.round(usage.maxRSS / 1024)} MB`;
}

/** Milliseconds until its first output, which is the result of `sim` and the address of `serve`. */
async function startUp(home, args) {
  const began = performance.now();
  const child = start(home, args);
  const closed = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), closed]);
  const taken = performance.now() - began;
  child.kill();
  await closed;
  if (!Buffer.isBuffer(output) || JSON.parse(output).error) throw new Error(`${args.join(' ')} failed: ${output}`);
  return taken;
}

const [file] = process.argv.slice(2);
if (file === undefined) {
  console.error('Usage: node bench/imported.mjs FILE');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'manafold-'));
const [empty, full, out] = ['empty', 'full', 'out'].map((name) => join(scratch, name));
try {
  console.log(`${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`);
  console.log(`import: ${await measureImport(full, [file])}`);
  console.log(`import --out: ${await measureImport(empty, [file, '--out', out])}`);
  for (const [name, args] of Object.entries(COMMANDS)) {
    const cases = [
      [empty, args],
      [full, args],
      [empty, [...args, '--cards', out]],
    ];
    const times = cases.map(() => []);
    // The cases take turns, so that a change in the machine's load falls on all alike.
    for (let run = 0; run < RUNS; run++)
      for (const [at, each] of cases.entries()) times[at].push(await startUp(...each));
    const [bare, imported, given] = times.map((each) => Math.round(each.sort((a, b) => a - b)[RUNS >> 1]));
    console.log(`${name}: ${bare} ms without, ${imported} ms imported, ${given} ms with --cards (medians of ${RUNS})`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
