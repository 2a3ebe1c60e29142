import { describe, expect, test } from 'vitest';
import { auditExamples, auditRules } from './exclusion-audit.ts';
import type { Exclusion, Exclusions, WrittenOut } from './exclusions.ts';
import type { PrintedCard } from './printed/card.ts';
import { languageVocabulary } from './vocabulary.ts';

const JUGGLE: Exclusion = { mechanic: 'juggle', kind: 'keyword action', rule: '701.3', blocker: 'word', example: null };
const LEAP: WrittenOut = { mechanic: 'leap', rule: '702.3', as: '`flying`', example: 'Plain Spell' };

const listing = (exclusions: Exclusion[], written_out: WrittenOut[] = []): Exclusions => ({
  blockers: {},
  exclusions,
  written_out,
});

function sorcery(name: string, text: string): PrintedCard {
  return { name, faces: [{ name, cost: '{1}', typeLine: 'Sorcery', colors: [], text }] };
}

describe('an example', () => {
  const cards = [sorcery('Plain Spell', 'Draw a card.'), sorcery('Juggling Spell', 'Juggle 2.')];

  test.each<[string, Exclusions, string[]]>([
    ['of an exclusion passes if it is refused', listing([{ ...JUGGLE, example: 'Juggling Spell' }]), []],
    ['of an exclusion may be missing', listing([JUGGLE]), []],
    ['of an exclusion fails if it is read', listing([{ ...JUGGLE, example: 'Plain Spell' }]), ['is accepted']],
    ['fails if it is no card', listing([{ ...JUGGLE, example: 'Nothing' }]), ['"Nothing", is no real card']],
    ['of a written-out keyword passes if it is read', listing([], [LEAP]), []],
    [
      'of a written-out keyword fails if refused',
      listing([], [{ ...LEAP, example: 'Juggling Spell' }]),
      ['is refused'],
    ],
  ])('%s', (_, list, faults) => {
    expect(auditExamples(list, cards)).toEqual(faults.map((fault) => expect.stringContaining(fault)));
  });
});

describe('against the rules, the list', () => {
  const vocabulary = languageVocabulary();
  const rules = [
    ...['701. Keyword Actions', '701.1. An introduction.', '701.2. Scry', '701.3. Juggle', '701.3a How to juggle.'],
    ...['702.1. An introduction.', '702.2. First Strike', '702.3. Leap'],
  ].join('\r\n\r\n');
  const uncovered = '"Juggle" (701.3) is neither supported nor excluded.';

  test.each<[string, Exclusion[], string[]]>([
    ['passes if each keyword is a word, written out or excluded', [JUGGLE], []],
    ['fails if a keyword is left out', [], [uncovered]],
    ['fails if a keyword is excluded only as an event', [{ ...JUGGLE, kind: 'trigger event' }], [uncovered]],
    ['fails if a keyword has the number of another', [{ ...JUGGLE, rule: '701.2' }], [uncovered]],
    [
      'fails if a rule does not exist',
      [JUGGLE, { ...JUGGLE, mechanic: 'drop', rule: '701.3b' }],
      ['The rule of "drop", 701.3b, does not exist.'],
    ],
  ])('%s', (_, exclusions, faults) => {
    expect(auditRules(listing(exclusions, [LEAP]), vocabulary, rules)).toEqual(faults);
  });

  test('fails if the text is not the rules', () => {
    expect(auditRules(listing([]), vocabulary, 'A shopping list')).toEqual([expect.stringContaining('no keywords')]);
  });
});
