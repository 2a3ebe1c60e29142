import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { languageVocabulary } from '../src/catalog/vocabulary.ts';
import { CARD_LIMITS } from '../src/language/limits.ts';
import { makeJsonSchema } from '../src/language/schema/card.ts';
import { validateCard } from '../src/language/validate.ts';
import { VIOLATIONS } from '../src/language/violation.ts';
import { printCard } from '../src/text/index.ts';
import { examplesOf, WRAPPING_COST } from './support/manual.ts';

const PAGES = ['docs/card-schema.md', 'docs/card-abilities.md', 'docs/card-keywords.md'].map((file) => ({
  file,
  page: readFileSync(packagePath(file), 'utf8').replaceAll('\r\n', '\n'),
}));
const MANUAL = PAGES.map(({ page }) => page).join('\n');

/** Every field name in a JSON Schema. */
function fieldsOf(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const own = 'properties' in schema ? Object.keys(schema.properties ?? {}) : [];
  return [...new Set([...own, ...Object.values(schema).flatMap(fieldsOf)])];
}

describe.each(PAGES)('in $file', ({ page }) => {
  const examples = examplesOf(page);

  test.each(examples.filter(({ violation }) => violation === undefined))(
    'the example on line $line is valid',
    ({ card }) => {
      expect(validateCard(card).violations).toEqual([]);
    },
  );

  test.each(examples.filter(({ violation }) => violation !== undefined))(
    'the example on line $line is refused as $violation alone',
    ({ card, violation }) => {
      expect(validateCard(card).violations.map((found) => found.violation)).toEqual([violation]);
    },
  );

  test.each(examples.filter(({ text }) => text !== undefined))(
    'the text of the example on line $line is what is generated',
    ({ card, text }) => {
      const { definition } = validateCard(card);
      expect(definition && printCard(definition).replace(WRAPPING_COST, '')).toBe(text);
    },
  );

  test('no JSON object stands in prose, where it would go unchecked', () => {
    expect(page.split('\n').filter((line) => !line.startsWith('|') && line.includes('`{ "'))).toEqual([]);
  });
});

describe('in the manual of the card language', () => {
  const { 'Card types': _, ...wordLists } = languageVocabulary();

  test.each(
    Object.entries({
      ...wordLists,
      Fields: fieldsOf(JSON.parse(makeJsonSchema())),
      Violations: Object.keys(VIOLATIONS),
    }),
  )('every word of the list "%s" is mentioned', (_list, words) => {
    expect(words.filter((word) => !MANUAL.includes(`\`${word}\``) && !MANUAL.includes(`\`"${word}"\``))).toEqual([]);
  });

  test("the limits are the validator's", () => {
    const shown = [...MANUAL.matchAll(/^\| [A-Z][^|]* \| ([\d,]+) +\|$/gm)].map(([, limit]) => limit);
    expect(shown).toEqual(Object.values(CARD_LIMITS).map((limit) => limit.toLocaleString('en-US')));
  });
});
