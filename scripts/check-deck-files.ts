// Holds the deck readers against real exports: tsx scripts/check-deck-files.ts DECK_FOLDER ORACLE_FILE
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledCatalog } from '../src/catalog/lookup.ts';
import { slugOf } from '../src/catalog/names.ts';
import { readTextFile } from '../src/catalog/text-file.ts';
import { countOf, type Section } from '../src/decks/deck-list.ts';
import { EXPORT_TARGETS, exportDeck } from '../src/decks/export.ts';
import { readDeckList } from '../src/decks/read.ts';
import { tallyOf } from '../src/decks/tally.ts';
import { describeProblem } from '../src/input/input-error.ts';

/** Counted without the readers. `absent` is how many of its names the Oracle file, which is not all of Magic, lacks. */
type Expected = Partial<Record<Section | 'absent', number>>;

const CONSTRUCTED: Expected = { main: 60, sideboard: 15 };
const COMMANDER: Expected = { main: 99, commander: 1 };
const EXPECTED: Readonly<Record<string, Expected>> = {
  'apprentice-mws/from-deckstats.dec': { main: 60 },
  'apprentice-mws/mono-blue-tinker.dec': CONSTRUCTED,
  'apprentice-mws/ww-human.mwDeck': CONSTRUCTED,
  'archidekt/collection.csv': { main: 41, outside: 2 },
  'archidekt/flat.txt': { ...COMMANDER, outside: 14, absent: 2 },
  'archidekt/sections.txt': { ...COMMANDER, outside: 14, absent: 2 },
  'archidekt/with-categories.txt': { ...COMMANDER, sideboard: 11, outside: 34 },
  'arena/about-commander.txt': { main: 83, commander: 1, sideboard: 8, absent: 2 },
  'arena/companion-sideboard.txt': { main: 80, companion: 1, sideboard: 15 },
  'arena/from-archidekt.txt': { main: 100, sideboard: 11 },
  'arena/from-tappedout.txt': { main: 60 },
  'cockatrice/assassin.cod': COMMANDER,
  'cockatrice/pirates.cod': { main: 100, commander: 1 },
  'cockatrice/zombies.cod': COMMANDER,
  'deckbox/collection.csv': { main: 40, outside: 2 },
  'forge/commander-tokens.dck': COMMANDER,
  'forge/spiderman-draft-1.dck': { main: 40 },
  'forge/spiderman-draft-2.dck': { main: 41 },
  'manabox/collection.csv': { main: 40, outside: 2 },
  'moxfield/bulk-edit-with-tags.txt': { main: 99, absent: 3 },
  'moxfield/collection.csv': { main: 41, outside: 2 },
  'moxfield/commander-with-foils.txt': { ...COMMANDER, absent: 2 },
  'moxfield/with-sideboard.txt': { ...COMMANDER, sideboard: 14, absent: 3 },
  'mtgo/bw-starfield.dek': CONSTRUCTED,
  'mtgo/from-mtggoldfish.txt': CONSTRUCTED,
  'mtgo/pauper-mono-red-burn.dek': CONSTRUCTED,
  'mtgo/prismari-midrange.txt': CONSTRUCTED,
  'mtgo/sharuum.dek': COMMANDER,
  'xmage/affinity.dck': CONSTRUCTED,
  'xmage/faceless-menace.dck': COMMANDER,
  'xmage/uw-miracles.dck': CONSTRUCTED,
};
const SECTIONS: readonly Section[] = ['main', 'sideboard', 'commander', 'companion', 'outside'];

const catalog = bundledCatalog();
const [folder = '', oracleFile = ''] = process.argv.slice(2);
const oracle: { name: string }[] = JSON.parse(readFileSync(oracleFile, 'utf8'));
const realNames = new Set(oracle.flatMap(({ name }) => [name, ...name.split(' // ')]).map(slugOf));

function faultsOf(file: string, expected: Expected): string[] {
  const { entries, problems } = readDeckList(readTextFile(join(folder, file)));
  const faults = problems.map(describeProblem);
  for (const section of SECTIONS) {
    const count = countOf(entries.filter((entry) => entry.section === section));
    if (count !== (expected[section] ?? 0)) faults.push(`${section} has ${count} cards, not ${expected[section] ?? 0}`);
  }
  const played = entries.filter(({ section }) => section !== 'outside').map(({ name }) => name);
  const unreal = [...new Set(played)].filter((name) => !realNames.has(slugOf(name)));
  if (unreal.length !== (expected.absent ?? 0))
    faults.push(`${unreal.length} not in the Oracle file: ${unreal.join('; ')}`);
  for (const target of EXPORT_TARGETS) {
    const { losses } = exportDeck(tallyOf(entries), file, target, catalog);
    faults.push(...losses.map(describeProblem).filter((loss) => !loss.includes('cannot mark')));
  }
  return faults;
}

const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /[\\/]/.test(file));
const faults = [
  ...files.filter((file) => !(file in EXPECTED)).map((file) => `${file}: its cards have not been counted`),
  ...Object.entries(EXPECTED).flatMap(([file, expected]) =>
    faultsOf(file, expected).map((fault) => `${file}: ${fault}`),
  ),
];
console.log([...faults, `${files.length} deck files, ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
