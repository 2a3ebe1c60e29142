// Holds cards/exclusions.json against a file of real cards and, if it is given, the text of the Comprehensive Rules.
// Usage: tsx scripts/check-exclusions.ts CARDS [RULES]
import { auditExamples, auditRules } from '../src/catalog/exclusion-audit.ts';
import { readExclusions } from '../src/catalog/exclusions.ts';
import { fileStream, readCardStream } from '../src/catalog/printed/stream.ts';
import { readTextFile } from '../src/catalog/text-file.ts';
import { languageVocabulary } from '../src/catalog/vocabulary.ts';
import { InputError } from '../src/input/input-error.ts';

async function run([cardFile, rulesFile, ...others]: readonly string[]): Promise<void> {
  if (cardFile === undefined || others.length > 0)
    throw new InputError('Usage: tsx scripts/check-exclusions.ts CARDS [RULES]');
  const list = readExclusions();
  const cards = (await readCardStream(fileStream(cardFile))).map(({ printed }) => printed);
  const faults = [
    ...auditExamples(list, cards),
    ...(rulesFile === undefined ? [] : auditRules(list, languageVocabulary(), readTextFile(rulesFile))),
  ];
  for (const fault of faults) console.error(fault);
  console.log(`cards/exclusions.json: ${list.exclusions.length} exclusions, ${faults.length} faults.`);
  if (faults.length > 0) process.exitCode = 1;
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
