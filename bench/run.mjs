// The engine's speed. Usage: node bench/run.mjs [play] [scale] [threads] [memory]; with none, all four.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadCatalog } from '../dist/catalog/catalog.js';
import { bundledDecks, loadDeck } from '../dist/decks/deck.js';
import { memoryRows, threadRows } from './speed/endurance.mjs';
import { playRows } from './speed/play.mjs';
import { scaleRows } from './speed/scale.mjs';

const PARTS = { play: playRows, scale: scaleRows, threads: threadRows, memory: memoryRows };

function chooseDecks() {
  const standard = ['m19-ajani', 'm19-liliana'].map((id) =>
    fileURLToPath(new URL(`../../shared/decks/precon/${id}.txt`, import.meta.url)),
  );
  if (standard.every((file) => existsSync(file))) return standard;
  console.log('../shared/decks/precon was not found, so two bundled decks play. The figures are not comparable.');
  return bundledDecks()
    .filter(({ format }) => format === 'constructed')
    .slice(0, 2)
    .map(({ file }) => file);
}

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !Object.hasOwn(PARTS, part));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const catalog = loadCatalog();
const decks = chooseDecks().map((file) => loadDeck(file, catalog));
const match = { decks: decks.map(({ cards }) => cards), bots: ['random', 'random'], seed: 'bench' };
console.log(`${decks.map(({ name }) => name).join(' against ')}: random play, Node ${process.version}`);
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log();
  for (const [label, value] of await PARTS[part](match)) console.log(`${label.padEnd(26)}${value}`);
}
console.log('\nThe methods are in docs/measurements.md.');
