// Writes a fixture of everything that this version stores: npm run fixtures [-- --replace]
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { loadCatalog } from '../../src/catalog/catalog.ts';
import { importCards } from '../../src/catalog/import/index.ts';
import { fileStream } from '../../src/catalog/printed/stream.ts';
import { formatJson } from '../../src/studio/format-json.ts';
import { browserStorage, fillServer } from './contents.ts';
import { fixtureFile, fixtureNumbers } from './fixture.ts';
import { currentSurvey, debtSince, type Survey, steppedSince, surveyOf } from './formats.ts';
import { INVENTED, UNSUPPORTED } from './invented.ts';
import { dump } from './rows.ts';

/** A shape may change only with its version, since the fixture before may be of a release. */
function objection(before: Survey, now: Survey): string | null {
  const isNew = steppedSince(before, now).length > 0;
  return debtSince(before, now) ?? (isNew ? null : 'These versions have their fixture already.');
}

async function make(scratch: string, { formats, shapes }: Survey): Promise<string> {
  const [folder, db, cards] = ['fixture', 'manafold.db', 'cards.json'].map((name) => join(scratch, name));
  const home = join(folder, 'home');
  mkdirSync(home, { recursive: true });
  writeFileSync(cards, JSON.stringify([...INVENTED, UNSUPPORTED]));
  const { refused } = await importCards([fileStream(cards)], { folder: home });
  if (refused.length !== 1) throw new Error(`The import refused ${JSON.stringify(refused)}`);
  const catalog = loadCatalog({ home });
  const { keys, seen, replay, setFile } = await fillServer(db, catalog);
  const imported = [...INVENTED, UNSUPPORTED].map(({ name }) => ({
    name,
    text: catalog.storedText(name) ?? null,
    printings: catalog.printingsOf(name),
    modern: catalog.legalityOf(name, 'modern'),
  }));
  const lines = Object.entries({ ...seen, imported }).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  const files = {
    'formats.json': formatJson(formats),
    'shapes.json.gz': gzipSync(JSON.stringify(shapes)),
    'database.json.gz': gzipSync(JSON.stringify(await dump(db))),
    'browser.json': formatJson(browserStorage(keys)),
    'set.json': setFile,
    'keys.json': formatJson(keys),
    'seen.json': `{\n${lines.join(',\n')}\n}\n`,
    'replay.json.gz': gzipSync(JSON.stringify(replay)),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const { replace } = parseArgs({ options: { replace: { type: 'boolean' } } }).values;
const kept = fixtureNumbers().slice(0, replace ? -1 : undefined);
const last = kept.at(-1);
const survey = currentSurvey();
const refusal = last === undefined ? null : objection(surveyOf(last), survey);
if (refusal === null) {
  const [scratch, target] = [mkdtempSync(join(tmpdir(), 'manafold-')), fixtureFile((last ?? 0) + 1)];
  try {
    const folder = await make(scratch, survey);
    rmSync(target, { recursive: true, force: true });
    cpSync(folder, target, { recursive: true });
    console.log(`Wrote ${target}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
} else {
  console.error(`${refusal} Nothing was written. See docs/stored-data.md.`);
  if (!replace) console.error(`If no release has stored data like fixture ${last}, --replace writes it again.`);
  process.exitCode = 1;
}
