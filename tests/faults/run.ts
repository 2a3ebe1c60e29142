// `npm run faults`; docs/faults.md has its flags.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../../src/catalog/package-files.ts';
import { Chance } from './chance.ts';
import { DATABASES } from './databases.ts';
import { type Plan, Trial } from './trial.ts';

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    short: { type: 'boolean' },
    store: text,
    seed: text,
    kills: text,
    repeats: text,
    minutes: text,
    patience: text,
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function whole(flag: string, usual: number): number {
  const given = values[flag] ?? `${usual}`;
  return /^\d+$/.test(given) ? Number(given) : refuse(`--${flag} takes a whole number, not "${given}".`);
}

const { seed = randomBytes(4).toString('hex'), short } = values;
const stores = values.store === undefined ? Object.keys(DATABASES) : [values.store];
if (!stores.every((store) => Object.hasOwn(DATABASES, store))) refuse('--store takes sqlite or postgres.');
const plan: Plan = {
  main: packagePath('dist/cli/main.js'),
  kills: whole('kills', short ? 3 : 100),
  repeats: whole('repeats', short ? 1 : 3),
  longestMs: values.minutes === undefined ? Number.POSITIVE_INFINITY : whole('minutes', 0) * 60_000,
  patienceMs: whole('patience', 300) * 1000,
};

async function runOn(store: string): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), `manafold-faults-${store}-`));
  const database = await DATABASES[store](folder);
  const trial = await Trial.prepare(plan, database, folder, new Chance(`${seed}/${store}`));
  await trial.run((step) => console.log(`${Math.round(process.uptime())} s, ${store}: ${step}`));
  const { oracle, counts } = trial.scene;
  const isSound = oracle.violations.size === 0;
  console.log(`\n${store}: ${isSound ? 'no violation' : 'FAILED'}`);
  const acknowledged = Object.entries(oracle.acknowledged).map(([type, count]) => [`acknowledged: ${type}`, count]);
  for (const [what, count] of [...Object.entries(counts), ...acknowledged].sort())
    console.log(`${`${count}`.padStart(8)}  ${what}`);
  if (isSound) rmSync(folder, { recursive: true });
  else {
    for (const violation of oracle.violations) console.error(`  ${violation}`);
    console.error(`The database, the nodes' log and a trace of the messages are in ${folder}. For the same faults:`);
    console.error(
      `  npm run faults -- --store ${store} --seed ${seed} --kills ${plan.kills} --repeats ${plan.repeats}`,
    );
    try {
      database.keep();
    } catch {
      console.error('The database is down, and could not be copied.');
    }
  }
  await database.close();
  return isSound;
}

// An exit is what ends the nodes and the database.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
console.log(`Seed ${seed}`);
const verdicts = await Promise.all(stores.map(runOn));
process.exit(verdicts.every(Boolean) ? 0 : 1);
