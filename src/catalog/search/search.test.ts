import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaled } from '../../../tests/support/scale.ts';
import { InputError } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import { BUNDLED_FACTS, type CardFacts } from '../facts.ts';
import { indexCard, type Standing } from './indexed-card.ts';
import { cardIndex, parseSearch } from './search.ts';
import { mostSimilar } from './similar.ts';

const facts: CardFacts = {
  ...BUNDLED_FACTS,
  storedText: (name) => ({ Bolt: 'Bolt deals 3 damage to any target.', 'Ward: Red': 'Stop a bolt.' })[name],
  printingsOf: (name) => [{ set: 'abc', setName: '', number: '1', rarity: name === 'Zéd' ? 'mythic' : 'common' }],
  setCodesOf: (name) => (name === 'Elf' ? ['abc', 'xyz'] : ['abc']),
};
const card = (fields: Omit<CardDefinition, 'version'>, identity: Standing['identity'], ...barredFrom: string[]) =>
  indexCard({ version: 1, ...fields }, facts, { identity, barredFrom });
const creature = { types: ['creature'], subtypes: ['Elf'] } as const;
const index = cardIndex(
  [
    card({ name: 'Arc Bolt', cost: '{2}{R}', types: ['sorcery'] }, ['red']),
    card({ name: 'Bolt', cost: '{R}', types: ['instant'] }, ['red'], 'pauper'),
    card({ name: 'Elf', cost: '{G}', ...creature, power: 1, toughness: 2 }, ['green']),
    card({ name: 'Urn', cost: '{2}', types: ['artifact'], back: { name: 'Ash', types: ['land'] } }, ['black']),
    card({ name: 'Ward: Red', cost: '{1}{W}', types: ['enchantment'] }, ['white']),
    card(
      {
        name: 'Zéd',
        cost: '{3}{R}{G}',
        supertypes: ['legendary'],
        ...creature,
        power: 5,
        toughness: 4,
        abilities: ['flying'],
      },
      ['red', 'green'],
    ),
  ],
  ['casual', 'pauper'],
);
function searchCards(...queries: string[]) {
  const { matches, rank } = parseSearch(index, ...queries);
  return rank(index.cards.filter(matches));
}
const found = (...queries: string[]): string =>
  searchCards(...queries)
    .map((each) => each.card.name)
    .join(', ');

test.each([
  ['bolt', 'Bolt, Arc Bolt, Ward: Red'],
  ['ZED flying', 'Zéd'],
  ['n:bolt', 'Arc Bolt, Bolt'],
  ['!bolt or !"ash"', 'Bolt, Urn'],
  ['Ward: Red', 'Ward: Red'],
  ['creature - elf', 'Elf, Zéd'],
  ['t:elf -t:legendary', 'Elf'],
  ['t:land', 'Urn'],
  ['t:"legendary creature - elf"', 'Zéd'],
  ['o:“any target”', 'Bolt'],
  ['o:"target any"', ''],
  ['o:"~ deals 3"', 'Bolt'],
  ['c:r', 'Arc Bolt, Bolt, Zéd'],
  ['c=red', 'Arc Bolt, Bolt'],
  ['c:gruul', 'Zéd'],
  ['c<rg c!=r', 'Elf, Urn'],
  ['c>g or c:c', 'Urn, Zéd'],
  ['c:m c=2', 'Zéd'],
  ['id:bg', 'Elf, Urn'],
  ['id>=g', 'Elf, Zéd'],
  ['mv<=1', 'Bolt, Elf'],
  ['cmc=2', 'Urn, Ward: Red'],
  ['pow!=1', 'Zéd'],
  ['pow<tou', 'Elf'],
  ['tou>=4', 'Zéd'],
  ['r:m', 'Zéd'],
  ['r<rare t:elf', 'Elf'],
  ['set:XYZ', 'Elf'],
  ['-f:pauper', 'Bolt'],
  ['is:commander', 'Zéd'],
  ['is:vanilla', 'Elf'],
  ['t:instant or t:elf and mv>1', 'Bolt, Zéd'],
  ['(t:instant OR t:elf) mv=1', 'Bolt, Elf'],
  ['-(c:r or c:g) -(-(t:artifact))', 'Urn'],
])('%s finds %j', (query, names) => {
  expect(found(query)).toBe(names);
});

test('an empty search finds everything, and a second search narrows the first', () => {
  expect(searchCards(' ')).toHaveLength(6);
  expect(found('t:elf or t:instant', 'c:r')).toBe('Bolt, Zéd');
});

test.each([
  ['o:"any', 'A quotation mark is not closed.'],
  ['(t:elf', 'A parenthesis is not closed.'],
  ['t:elf)', 'closed that was not opened'],
  ['()', 'nothing between'],
  ['elf or', 'needs a term on each side'],
  ['-or elf', 'A term must follow "-"'],
  ['t: elf', 't: needs a value'],
  ['tpye:elf', 'There is no operator "tpye". Did you mean "type"?'],
  ['constructor:x', 'There is no operator'],
  ['mv<=two', 'mv<= takes a number, and not "two".'],
  ['c:gren', 'Did you mean "green"?'],
  ['t>elf', 't cannot be compared with >'],
  ['r:epic', 'common, uncommon, rare or mythic'],
  ['set:abd', 'Did you mean "abc"?'],
  ['f:tiny', 'one of casual, pauper'],
  ['a '.repeat(31), 'at most 30 terms'],
])('%s is refused', (query, cause) => {
  expect(() => found(query)).toThrow(cause);
});

test('any text either finds cards or is a mistake with a message', () => {
  const pieces = fc.array(fc.constantFrom(...'()-"!:<=> ~*\\1', 'or', 't', 'c', 'mv', 'o', 'r', 'is', 'rg', 'and'));
  fc.assert(
    fc.property(pieces, (parts) => {
      try {
        expect(searchCards(parts.join('')).length).toBeLessThanOrEqual(6);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: scaled(2000) },
  );
});

test.each([
  ['Creature — Bear', '{1}{G/P}', 'Elf'],
  ['Legendary Creature — Elf Druid', '{2}{R}{G}', 'Zéd'],
  ['Creature — Elf', '{U}', undefined],
  ['Kindred Sorcery — Elf', '{X}{R}', 'Arc Bolt'],
  ['Land', '', undefined],
])('what is most like a %s for %s is %s', (typeLine, cost, name) => {
  expect(mostSimilar({ typeLine, cost, text: '' }, index.cards)?.card.name).toBe(name);
});
