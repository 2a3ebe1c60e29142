import { describe, expect, test } from 'vitest';
import type { CardDefinition } from '../language/card.ts';
import { colorIdentity } from './color-identity.ts';
import { loadFormat } from './formats.ts';
import { type ListedCard, type ListedDeck, legalityNotes, legalityProblems } from './legality.ts';

const card = (name: string, fields: Partial<CardDefinition> = {}): CardDefinition => ({
  version: 1,
  name,
  types: ['artifact'],
  ...fields,
});
const copies = (count: number, one: ListedCard): ListedCard[] => Array<ListedCard>(count).fill(one);
const wood = card('Wood', { supertypes: ['basic'], types: ['land'], subtypes: ['Forest'] });
const zed = card('Zed', { supertypes: ['legendary'], types: ['creature'], cost: '{1}{G}' });
const wick = card('Wick');

function problems(format: string, deck: Partial<ListedDeck>): string[] {
  return legalityProblems({ cards: [], sideboard: [], commander: [], ...deck }, loadFormat(format)).map(
    ({ message }) => message,
  );
}

test('a casual deck may hold anything', () => {
  expect(problems('casual', { cards: copies(9, wick), sideboard: copies(30, wick) })).toEqual([]);
});

test('a constructed deck has 60 cards, 15 in the sideboard, and four of a name between them', () => {
  expect(
    problems('constructed', { cards: [...copies(56, wood), ...copies(4, wick)], sideboard: copies(15, wood) }),
  ).toEqual([]);
  expect(
    problems('constructed', {
      cards: [...copies(55, wood), ...copies(4, wick)],
      sideboard: [wick, ...copies(15, wood)],
    }),
  ).toEqual([
    'A constructed deck has at least 60 cards, and this one has 59.',
    'A constructed sideboard has at most 15 cards, and this one has 16.',
    'There are 5 copies of "Wick", and constructed allows 4.',
  ]);
});

test('a Commander deck has exactly 100 cards with its commander, and one of each name', () => {
  expect(problems('commander', { commander: [zed], cards: [wick, ...copies(98, wood)], sideboard: [wick] })).toEqual(
    [],
  );
  expect(problems('commander', { commander: [zed], cards: [zed, ...copies(99, wood)] })).toEqual([
    'A commander deck has exactly 100 cards with its commander, and this one has 101.',
    'There are 2 copies of "Zed", and commander allows 1.',
  ]);
});

test('the commander is one legendary creature, whose color identity holds the deck', () => {
  expect(problems('commander', { cards: copies(100, wood) })).toEqual([expect.stringContaining('no commander')]);
  expect(problems('commander', { commander: [wick], cards: copies(99, wood) })).toEqual([
    '"Wick" cannot be a commander, since it is not a legendary creature.',
    `"Wood" is outside the commander's color identity: green.`,
  ]);
});

test('an unknown commander is counted, and not judged', () => {
  expect(problems('commander', { commander: [{ name: 'Who' }], cards: copies(99, wood) })).toEqual([]);
});

test.each<[string, Partial<CardDefinition>, string[]]>([
  ['no colorless mana', { cost: '{X}{2}{C}' }, []],
  ['both halves of a hybrid symbol', { cost: '{G/U}' }, ['blue', 'green']],
  [
    'its rules text',
    { abilities: [{ kind: 'activated', cost: { mana: '{B}' }, effects: [{ do: 'add_mana', mana: '{R}' }] }] },
    ['black', 'red'],
  ],
  ['the color indicator of its back', { back: { name: 'Back', types: ['artifact'], colors: ['white'] } }, ['white']],
  ['its basic land types', { types: ['land'], subtypes: ['Swamp', 'Island'] }, ['blue', 'black']],
])("a card's color identity counts %s", (_, fields, colors) => {
  expect(colorIdentity(card('Urn', fields))).toEqual(colors);
});

test.each([
  ['{2/G}', ['green']],
  ['{B/P}', ['black']],
  ['{G/U/P}', ['blue', 'green']],
])('%s counts towards color identity', (cost, colors) => {
  expect(colorIdentity(card('Urn', { cost }))).toEqual(colors);
});

test('two commanders both need partner, and their colors combine (CR 702.124)', () => {
  const [gog, magog] = ['{G}', '{R}'].map((cost) => ({
    ...zed,
    name: `Twin ${cost[1]}`,
    cost,
    abilities: ['partner'],
  }));
  const cards = [card('Spark', { cost: '{R}{G}' }), ...copies(97, wood)];
  expect(problems('commander', { commander: [gog, magog], cards })).toEqual([]);
  expect(problems('commander', { commander: [zed, magog], cards })).toEqual([
    '"Zed" cannot be one of two commanders, since it does not have partner.',
  ]);
  expect(problems('commander', { commander: [gog, magog, zed], cards: cards.slice(0, -1) })).toEqual([
    'A deck has one commander, or two with partner, and this one has 3.',
  ]);
});

test('a legendary Vehicle can be a commander (CR 903.3)', () => {
  const barge = { ...zed, types: ['artifact' as const], subtypes: ['Vehicle'] };
  expect(problems('commander', { commander: [barge], cards: copies(99, wood) })).toEqual([]);
});

test('a limited deck has 40 cards, with any copies and any sideboard', () => {
  expect(problems('limited', { cards: copies(40, wick), sideboard: copies(50, wick) })).toEqual([]);
  expect(problems('limited', { cards: copies(39, wick) })).toEqual([expect.stringContaining('at least 40')]);
});

describe('a legality list', () => {
  const LIST = { Wood: 'legal', Wick: 'restricted', Zed: 'banned', Urn: 'not_legal' } as const;
  const lists = { legalityOf: (name: string) => LIST[name] };
  const vintage = loadFormat('vintage');
  const deckOf = (cards: ListedCard[], sideboard: ListedCard[] = []): ListedDeck => ({
    cards: [...cards, ...copies(60, wood)],
    sideboard,
    commander: [],
  });

  test('bans, restricts and leaves out cards, in the sideboard too', () => {
    expect(legalityProblems(deckOf([wick]), vintage, lists)).toEqual([]);
    expect(legalityProblems(deckOf([wick, zed], [wick, card('Urn')]), vintage, lists)).toEqual([
      { message: '"Wick" is restricted to one copy in Vintage, and there are 2.' },
      { message: '"Zed" is banned in Vintage.' },
      { message: '"Urn" is not legal in Vintage.' },
    ]);
  });

  test('that is missing, or silent on a card, gets a note', () => {
    expect(legalityNotes(deckOf([wick]), vintage, lists)).toEqual([]);
    expect(legalityNotes(deckOf([card('Mine')]), vintage, lists)).toEqual([
      { message: 'The Vintage legality list says nothing of "Mine".' },
    ]);
    expect(legalityNotes(deckOf([]), vintage, { legalityOf: () => undefined })).toEqual([
      { message: expect.stringContaining('No Vintage legality list has been imported') },
    ]);
  });
});
