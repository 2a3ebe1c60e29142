// Plays every card of a folder in checked games, and reports errors, cards never played and abilities never used.
// The folder holds card files or an import. The random bot plays, but takes every land drop and every chance at the card.
// Usage: node bench/exercise.mjs FOLDER [--every N] [--from N] [--card NAME] [--games N] [--seed S] [--threads N] [--json]

import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Piscina } from 'piscina';
import { readCardFiles } from '../dist/catalog/card-files.js';
import { loadCatalog } from '../dist/catalog/catalog.js';
import { openStore } from '../dist/catalog/store/store.js';
import { repeated, wholeNumber } from '../dist/cli/arguments.js';
import { withProgress } from '../dist/cli/progress.js';
import { InputError } from '../dist/input/input-error.js';

const command = new Command('node bench/exercise.mjs')
  .argument('<folder>', 'card files, an --out folder or a data folder')
  .option('--every <n>', 'take one card in so many', wholeNumber(1, 1e6), 1)
  .option('--from <n>', 'skip this many cards first', wholeNumber(0, 1e6), 0)
  .option('--card <name>', 'take only this card, and show stack traces (repeatable)', repeated)
  .option('--games <n>', 'the most games for one card', wholeNumber(1, 1e6), 40)
  .option('--seed <seed>', 'any text', '1')
  .option('--threads <n>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
  .option('--json', 'print one JSON document')
  .parse();
const [folder] = command.args;
const { every, from, card: named, games, seed, threads, json } = command.opts();

async function exerciseAll() {
  const store = openStore(folder);
  const options = { dirs: [folder], home: store && folder };
  const catalog = loadCatalog(options);
  const all = store?.slugs ?? readCardFiles([folder]).cards.map(({ name }) => name);
  const slugs = named?.map((name) => catalog.get(name).name) ?? all.slice(from).filter((_, at) => at % every === 0);
  if (slugs.length === 0) throw new InputError({ file: folder, message: 'There is no card to play.' });
  const filename = new URL('./exercise/card.mjs', import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: threads, maxThreads: threads });
  let done = 0;
  try {
    return await withProgress('cards', (advance) =>
      Promise.all(
        slugs.map((slug) => pool.run({ options, slug, seed, games }).finally(() => advance(++done, slugs.length))),
      ),
    );
  } finally {
    await pool.destroy();
  }
}

function report(results) {
  const again = (name) =>
    `node bench/exercise.mjs ${[folder, '--seed', seed, '--games', `${games}`, '--card', name].map(shellWord).join(' ')}`;
  const errors = results.flatMap(({ name, errors }) => errors.map((error) => ({ name, ...error, again: again(name) })));
  const unplayed = results.filter(({ isPlayed }) => !isPlayed).map(({ name }) => name);
  const unused = results.flatMap(({ name, unused }) => unused.map((ability) => ({ name, ability })));
  const played = results.reduce((sum, result) => sum + result.games, 0);
  process.exitCode = errors.length > 0 ? 1 : 0;
  if (json)
    return console.log(JSON.stringify({ cards: results.length, games: played, errors, unplayed, unused }, null, 2));
  for (const { name, game, turn, message, stack, deck, again } of errors) {
    const detail = named ? `${stack}\n  Deck: ${deck.join('; ')}` : `${message}\n  ${again}`;
    console.log(`Error with ${name}, game ${game}, turn ${turn}: ${detail}`);
  }
  for (const name of unplayed) console.log(`Never cast or played: ${name}`);
  for (const { name, ability } of unused) console.log(`Never activated: ${name}: ${ability}`);
  console.log(
    `${results.length} cards, ${played} games, ${errors.length} errors, ${unplayed.length} never played, ${unused.length} abilities never used`,
  );
}

function shellWord(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

try {
  report(await exerciseAll());
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
