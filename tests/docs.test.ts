import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { languageVocabulary } from '../src/catalog/vocabulary.ts';
import { CARD_LIMITS } from '../src/language/limits.ts';
import { validateCard } from '../src/language/validate.ts';
import { VIOLATIONS } from '../src/language/violation.ts';
import { printCard } from '../src/text/index.ts';
import { examplesOf, WRAPPING_COST } from './support/manual.ts';

const PAGE = readFileSync(packagePath('docs/card-schema.md'), 'utf8').replaceAll('\r\n', '\n');
const EXAMPLES = examplesOf(PAGE);

describe('in docs/card-schema.md', () => {
  test.each(EXAMPLES.filter(({ violation }) => violation === undefined))(
    'the example on line $line is valid',
    ({ card }) => {
      expect(validateCard(card).violations).toEqual([]);
    },
  );

  test.each(EXAMPLES.filter(({ violation }) => violation !== undefined))(
    'the example on line $line is refused as $violation alone',
    ({ card, violation }) => {
      expect(validateCard(card).violations.map((found) => found.violation)).toEqual([violation]);
    },
  );

  test.each(EXAMPLES.filter(({ text }) => text !== undefined))(
    'the text of the example on line $line is what is generated',
    ({ card, text }) => {
      const { definition } = validateCard(card);
      expect(definition && printCard(definition).replace(WRAPPING_COST, '')).toBe(text);
    },
  );

  test('no JSON object stands in prose, where it would go unchecked', () => {
    expect(PAGE.split('\n').filter((line) => !line.startsWith('|') && line.includes('`{ "'))).toEqual([]);
  });

  const { 'Card types': _, ...wordLists } = languageVocabulary();

  test.each(Object.entries({ ...wordLists, Violations: Object.keys(VIOLATIONS) }))(
    'every word of the list "%s" is mentioned',
    (_list, words) => {
      expect(words.filter((word) => !PAGE.includes(`\`${word}\``) && !PAGE.includes(`\`"${word}"\``))).toEqual([]);
    },
  );

  test("the limits are the validator's", () => {
    const shown = [...PAGE.matchAll(/^\| [A-Z][^|]* \| ([\d,]+) +\|$/gm)].map(([, limit]) => limit);
    expect(shown).toEqual(Object.values(CARD_LIMITS).map((limit) => limit.toLocaleString('en-US')));
  });
});
