// Wherever the reader accepts a bundled card of these files, it must agree with the bundled definition.
// Usage: tsx scripts/check-reader.ts FILE...
import { isDeepStrictEqual } from 'node:util';
import { readCard } from '../src/catalog/import/read-card.ts';
import { bundledCatalog } from '../src/catalog/lookup.ts';
import { fileStream, readCardStream } from '../src/catalog/printed/stream.ts';
import { InputError } from '../src/input/input-error.ts';
import { meaningOf } from '../tests/support/meaning.ts';

const catalog = bundledCatalog();

/** The number of cards on which the two differ. */
async function check(file: string): Promise<number> {
  const counts = { bundled: 0, accepted: 0, differing: 0 };
  for (const { printed } of await readCardStream(fileStream(file))) {
    const bundled = catalog.find(printed.name);
    if (bundled === undefined) continue;
    counts.bundled++;
    const reading = readCard(printed);
    if ('reason' in reading) continue;
    counts.accepted++;
    const [read, defined] = [meaningOf(reading.definition), meaningOf(bundled)];
    if (isDeepStrictEqual(read, defined)) continue;
    counts.differing++;
    console.error(`${printed.name}\n  read:    ${JSON.stringify(read)}\n  bundled: ${JSON.stringify(defined)}`);
  }
  console.log(`${file}: ${counts.bundled} bundled cards, ${counts.accepted} accepted, ${counts.differing} differ.`);
  return counts.differing;
}

try {
  const files = process.argv.slice(2);
  if (files.length === 0) throw new InputError('Usage: tsx scripts/check-reader.ts FILE...');
  for (const file of files) if ((await check(file)) > 0) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
