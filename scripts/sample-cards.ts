// Draws accepted cards at random, so that their meaning can be checked apart from the round trip.
// Usage: tsx scripts/sample-cards.ts FILE OUT_DIR [SEED] [--rulings FILE]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCard } from '../src/catalog/import/read-card.ts';
import { slugOf } from '../src/catalog/names.ts';
import type { PrintedCard, PrintedFace } from '../src/catalog/printed/card.ts';
import { fileStream, readCardStream } from '../src/catalog/printed/stream.ts';
import { accessing, readTextFile } from '../src/catalog/text-file.ts';
import { InputError } from '../src/input/input-error.ts';
import type { CardDefinition } from '../src/language/card.ts';
import { isKeyword } from '../src/language/keywords.ts';

const USAGE = 'Usage: tsx scripts/sample-cards.ts FILE OUT_DIR [SEED] [--rulings FILE]';
const SAMPLE_SIZE = 300;
const PLAYED = 60;
const MAX_RULINGS_BYTES = 256 * 1024 * 1024;

interface Drawn {
  readonly printed: PrintedCard;
  readonly definition: CardDefinition;
}

type Rulings = ReadonlyMap<string, readonly { readonly text: string }[]>;

/** A card's place depends on no other card, so a change to the reader leaves the order as it was. */
function draw(cards: readonly PrintedCard[], seed: string): { drawn: Drawn[]; read: number } {
  const ranked = cards
    .map((printed) => ({ printed, rank: createHash('sha256').update(`${seed}\n${printed.name}`).digest('hex') }))
    .sort((one, other) => (one.rank < other.rank ? -1 : 1));
  const drawn: Drawn[] = [];
  let read = 0;
  for (const { printed } of ranked) {
    if (drawn.length === SAMPLE_SIZE) break;
    read++;
    const reading = readCard(printed);
    if ('definition' in reading) drawn.push({ printed, definition: reading.definition });
  }
  return { drawn, read };
}

function doesMoreThanKeywords({ definition: { abilities = [], back } }: Drawn): boolean {
  return ![...abilities, ...(back?.abilities ?? [])].every(isKeyword);
}

function readRulings(file: string): Rulings {
  try {
    const rulings: Rulings = new Map(Object.entries(JSON.parse(readTextFile(file, MAX_RULINGS_BYTES))));
    if ([...rulings.values()].every((list) => list.every(({ text }) => typeof text === 'string'))) return rulings;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError({ file, message: 'Expected rulings by card name: { "NAME": [{ "text": "..." }] }.' });
}

function describeFace({ name, cost, typeLine, power, toughness, loyalty, text }: PrintedFace): string[] {
  const numbers = power === undefined ? loyalty : `${power}/${toughness}`;
  return [[name, cost, typeLine, numbers].filter(Boolean).join(' | '), text];
}

function sheetEntry({ printed, definition }: Drawn, heading: string, rulings: Rulings): string {
  const { version, name, ...meaning } = definition;
  return [
    `${heading} ${printed.faces.flatMap(describeFace).filter(Boolean).join('\n')}`,
    `=> ${JSON.stringify(meaning)}`,
    ...(rulings.get(printed.name) ?? []).map(({ text }) => `* ${text}`),
  ].join('\n');
}

async function sample(file: string, folder: string, seed: string, rulings: Rulings): Promise<void> {
  const cardFolder = join(folder, 'cards');
  if (existsSync(cardFolder) && accessing(cardFolder, () => readdirSync(cardFolder)).length > 0)
    throw new InputError({ file: cardFolder, message: 'It already holds a sample.', hint: 'Name another folder.' });
  const cards = (await readCardStream(fileStream(file))).map(({ printed }) => printed);
  const { drawn, read } = draw(cards, seed);
  const played = new Set(drawn.filter(doesMoreThanKeywords).slice(0, PLAYED));
  accessing(cardFolder, () => mkdirSync(cardFolder, { recursive: true }));
  for (const { definition } of drawn)
    writeFileSync(join(cardFolder, `${slugOf(definition.name)}.json`), `${JSON.stringify(definition, null, 2)}\n`);
  const summary = `Seed ${seed}: ${drawn.length} accepted of ${read} read, ${played.size} to play out.`;
  const entries = drawn.map((card, index) =>
    sheetEntry(card, `#${index + 1}${played.has(card) ? ' PLAY' : ''}`, rulings),
  );
  writeFileSync(join(folder, 'sheet.txt'), `${[summary, ...entries].join('\n\n')}\n`);
  console.log(summary);
}

const headHash = (): string => execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();

try {
  const words = process.argv.slice(2);
  const [flag, rulingsFile] = words.includes('--rulings') ? words.splice(words.indexOf('--rulings'), 2) : [];
  const [file, folder, seed, ...extra] = words;
  if (file === undefined || folder === undefined || extra.length > 0 || (flag && !rulingsFile))
    throw new InputError(USAGE);
  await sample(file, folder, seed ?? headHash(), rulingsFile === undefined ? new Map() : readRulings(rulingsFile));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
