import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../tests/scratch-folder.ts';
import { type Boundary, bundledBoundary, checkCompatibility, makeReport } from './compatibility.ts';
import { type Exclusion, type ExclusionKind, readExclusions } from './exclusions.ts';
import { bundledCatalog } from './lookup.ts';

const BOUNDARY = bundledBoundary();
const ENTRY: Exclusion = { mechanic: 'juggle', kind: 'keyword action', rule: '701', blocker: 'word', example: null };
const STALE = [expect.stringContaining('is stale')];

const excluding = (entry: Partial<Exclusion>): Boundary => ({ ...BOUNDARY, exclusions: [{ ...ENTRY, ...entry }] });
const overlaps = (boundary: Boundary): string[] => checkCompatibility(boundary, makeReport(boundary));

describe('the report is stale', () => {
  const report = makeReport(BOUNDARY);

  test('when it is missing or edited', () => {
    expect(checkCompatibility(BOUNDARY, null)).toEqual(STALE);
    expect(checkCompatibility(BOUNDARY, `${report}More.\n`)).toEqual(STALE);
  });

  test('after a card is added', () => {
    const catalog = bundledCatalog([{ version: 1, name: 'Fixture', types: ['artifact'] }]);
    expect(checkCompatibility({ ...BOUNDARY, catalog }, report)).toEqual(STALE);
  });

  test('after the vocabulary grows', () => {
    const vocabulary = { ...BOUNDARY.vocabulary, Verbs: [...BOUNDARY.vocabulary.Verbs, 'juggle'] };
    expect(checkCompatibility({ ...BOUNDARY, vocabulary }, report)).toEqual(STALE);
  });

  test('after an exclusion is lifted', () => {
    expect(checkCompatibility({ ...BOUNDARY, exclusions: BOUNDARY.exclusions.slice(1) }, report)).toEqual(STALE);
  });
});

test('the report names the cards of a set that are not bundled', () => {
  const sets = BOUNDARY.sets.slice(0, 1).map((set) => ({
    ...set,
    cards: set.cards.slice(0, 1).flatMap((card) => ['Shock', 'Fixture'].map((name) => ({ ...card, name }))),
  }));
  expect(makeReport({ ...BOUNDARY, sets })).toContain(': 1 of 2\n\nShock.\n\n**Not bundled:** Fixture.\n');
});

describe('supported and excluded', () => {
  test('do not overlap', () => {
    expect(overlaps(BOUNDARY)).toEqual([]);
  });

  test.each<[ExclusionKind, string]>([
    ['keyword ability', 'First Strike'],
    ['keyword action', 'surveil'],
    ['card type', 'kindred'],
    ['mana symbol', '{G/U}'],
    ['cost', 'loyalty'],
    ['duration', 'next untap of'],
    ['rule change', "can't gain life"],
    ['trigger event', 'scry'],
    ['amount', 'life gained'],
    ['filter', 'toughness'],
    ['effect', 'extra turn'],
  ])('overlap if the %s "%s" is excluded', (kind, mechanic) => {
    expect(overlaps(excluding({ kind, mechanic }))).toEqual([expect.stringContaining('the language has it')]);
  });

  test('overlap if an example is in the catalog', () => {
    expect(overlaps(excluding({ example: 'Shock' }))).toEqual([expect.stringContaining('"Shock" is in the catalog')]);
  });

  test('do not overlap where a verb is excluded only as an event', () => {
    expect(overlaps(excluding({ kind: 'trigger event', mechanic: 'look' }))).toEqual([]);
  });
});

test('noncreature classes and toughness bounds are not excluded', () => {
  expect(BOUNDARY.exclusions.filter(({ mechanic }) => /noncreature|toughness/i.test(mechanic))).toEqual([]);
});

test.each<[string, unknown[], RegExp]>([
  ['an unknown blocker', [ENTRY, { ...ENTRY, mechanic: 'hop', blocker: 'luck' }], /no blocker "luck"/],
  ['two blockers for one mechanic', [{ ...ENTRY, blocker: ['word', 'word'] }], /exclusions\[0\]\.blocker/],
  ['a mechanic twice', [ENTRY, ENTRY], /listed twice/],
  ['a keyword that is also written out', [{ ...ENTRY, mechanic: 'leap' }], /also listed as written out/],
  ['a blocker of nothing', [], /blocks nothing/],
])('a list of exclusions with %s is refused', (_, exclusions, message) => {
  const written_out = [{ mechanic: 'leap', rule: '701', as: '`move`', example: 'Frog' }];
  const list = { version: 1, written_out, blockers: { word: 'A word' }, exclusions };
  const file = scratchFile('list.json', JSON.stringify(list));
  expect(() => readExclusions(file)).toThrow(message);
});
