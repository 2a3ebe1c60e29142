import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../tests/scratch-folder.ts';
import { beast, beasts, setOf } from '../../tests/support/custom-sets.ts';
import { packagePath } from '../catalog/package-files.ts';
import { withCard } from './edit.ts';
import { type Imported, importInto, toJudge } from './import.ts';
import { importSetFile, importSetText } from './import-file.ts';
import { judge } from './judge.ts';
import { readSetFile } from './read.ts';
import { makeSetFile, SET_LIMITS } from './set.ts';

const read = (text: string) => importSetText(text, 'Mine');
const report = ({ outcomes }: Imported) => outcomes.map(({ place, status, name }) => `${place} ${status} ${name}`);
const definitions = ({ set }: Imported) => set.cards.map(({ definition }) => definition);
const HEADER = 'Name,Cost,Type,Text,P/T,Rarity\n';

describe('a spreadsheet', () => {
  const KNIGHT = {
    rarity: 'uncommon',
    definition: {
      version: 1,
      name: 'Écu Knight',
      cost: '{2}{W}{W}',
      types: ['creature'],
      subtypes: ['Knight'],
      power: 3,
      toughness: 4,
      abilities: ['flying', 'vigilance'],
    },
  };
  const plain = `${HEADER}Écu Knight,2WW,Creature — Knight,"Flying\nVigilance",3/4,U\n`;

  test.each<[string, string | Uint8Array]>([
    ['commas', plain],
    ['semicolons, a hint and CRLF', `sep=;\r\n${plain.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${plain.replaceAll(',', '\t')}`, 'utf16le')],
    ['a byte order mark', `\ufeff${plain}`],
    ['Windows-1252', Buffer.from(plain.replace('—', '\x97'), 'latin1')],
    ['a title and empty rows', `My set,,,\n,,,\n${plain},,,,,\n\n`],
    [
      'other headings',
      'RARITY,Card Name,Mana Cost,Card Type,Subtypes,Rules Text,Pow,Tou\nuncommon,Écu Knight,{2}{W}{W},creature,knight,Flying\\nVigilance,3.0,4',
    ],
  ])('is read with %s', (_, content) => {
    expect(importSetFile(scratchFile('mine.csv', content)).set.cards).toEqual([KNIGHT]);
  });

  test('every row is accounted for, by its row and not its line', () => {
    const imported = read(
      `${HEADER}White\nA,W,Creature - Elf,"Flying\nReach",1/1,C\n\nB,W,Instant,Sing loudly.,,C\na,W,Instant,Draw a card.,,C\n` +
        'C,W,Creature - Elf,,3-Mar,C\nD,W,Creature - Elf,,1/1,Epic\nE,W,Creature - Elf,,,C\n,W,Instant,Draw a card.,,C\n' +
        'F, the Great,W,Creature - Elf,,1/1,C\nElf,,Token Creature - Elf,,1/1,',
    );
    expect(imported.outcomes.map(({ place, status, reason }) => [place, status, reason])).toEqual([
      ['row 2', 'skipped', expect.stringContaining('heading')],
      ['row 3', 'accepted', undefined],
      ['row 5', 'refused', expect.stringContaining('Sing loudly')],
      ['row 6', 'refused', expect.stringContaining('stands at row 3')],
      ['row 7', 'refused', expect.stringContaining('turned into a date')],
      ['row 8', 'refused', expect.stringContaining('"Epic"')],
      ['row 9', 'refused', expect.stringContaining('MalformedCard')],
      ['row 10', 'refused', 'It has no name.'],
      ['row 11', 'refused', expect.stringContaining('more cells')],
      ['row 12', 'skipped', expect.stringContaining('token')],
    ]);
    expect(imported.outcomes[2]?.manuscript).toMatchObject({ typed: { faces: [{ text: 'Sing loudly.' }] } });
  });

  test('a row of totals is skipped, and a faulty size is not called a date', () => {
    const rows = ['Total Calm,Artifact,,', 'A,Creature,,2', 'B,Creature,about 2,2', 'C,Creature,Mar-03,', 'Total,,4,3'];
    const { outcomes } = read(['Name,Type,Power,Toughness', ...rows].join('\n'));
    expect(outcomes.map(({ status, reason }) => [status, reason])).toEqual([
      ['accepted', undefined],
      ['refused', 'It has a toughness and no power.'],
      ['refused', expect.stringContaining('power "about 2"')],
      ['refused', expect.stringContaining('turned into a date')],
      ['skipped', 'It is taken for a row of totals.'],
    ]);
  });

  test('what is not read is noted', () => {
    expect(read('Name,Type,Artist\nRock,Artifact,Ada').notes).toEqual([
      'These columns are not read: "Artist".',
      expect.stringContaining('no Text column'),
      expect.stringContaining('no Cost column'),
      expect.stringContaining('no rarity'),
    ]);
  });

  test('a card may name a creature type that another row invents', () => {
    const imported = read(`${HEADER}Hunt,B,Instant,Destroy target Zorp.,,C\nZorpling,G,Creature - Zorp,,1/1,C`);
    expect(definitions(imported).map((card) => card.new_subtypes)).toEqual([['Zorp'], ['Zorp']]);
  });

  test("a planeswalker may be of a new type, which another card's name or text may hold", () => {
    const rows = [
      'Orla the Deep,3U,Legendary Planeswalker - Orla,+1: Scry 1.,4,M',
      "Orla's Spark,R,Instant,~ deals 2 damage to any target.,,C",
      'Deckhand,U,Creature - Pirate,~ has flying as long as you control an Orla planeswalker.,1/1,C',
    ];
    const names = definitions(read(HEADER + rows.join('\n'))).map(({ name }) => name);
    expect(names).toEqual(['Orla the Deep', "Orla's Spark", 'Deckhand']);
  });

  test("one column serves for a creature's size and for loyalty", () => {
    const imported = read(`${HEADER}Orla,3U,Legendary Planeswalker - Jace,'+1: Scry 1.,4,M`);
    expect(definitions(imported)).toMatchObject([{ loyalty: 4 }]);
  });
});

describe('a Cockatrice set', () => {
  test('of version 4 has its faces joined, and its tokens and basic lands left out', () => {
    const imported = importSetFile(packagePath('tests/fixtures/sets/cockatrice-4.xml'));
    expect(imported.set).toMatchObject({ name: 'Embers & Ash', code: 'EMB' });
    expect(report(imported)).toEqual([
      'line 7 accepted Ash Hound',
      'line 15 accepted Ember Monk // Living Pyre',
      'line 29 accepted Smoke // Mirrors',
      'line 39 refused Odd Ritual',
      'line 45 skipped Elemental',
      'line 50 skipped Mountain',
    ]);
    expect(imported.set.cards).toMatchObject([
      { rarity: 'uncommon', definition: { cost: '{1}{B/R}{R}', power: 3, toughness: 1 } },
      { rarity: 'rare', definition: { name: 'Ember Monk', back: { name: 'Living Pyre', colors: ['red'], power: 4 } } },
      { rarity: 'mythic', definition: { layout: 'split', cost: '{R}', back: { cost: '{3}{U}', types: ['instant'] } } },
    ]);
  });

  test('of version 3 is read too', () => {
    expect(importSetFile(packagePath('tests/fixtures/sets/cockatrice-3.xml')).set.cards).toMatchObject([
      { rarity: 'rare', definition: { cost: '{2}{W}{W}', power: 3, toughness: 4, abilities: ['first strike'] } },
      { rarity: 'common', definition: { loyalty: 4, abilities: [{}, {}] } },
    ]);
  });
});

describe("a set's JSON", () => {
  test('reads back as the same set', () => {
    const { set, outcomes } = read(readFileSync(packagePath('examples/tidewrack.csv'), 'utf8'));
    expect(new Set(outcomes.map(({ status }) => status))).toEqual(new Set(['accepted']));
    expect(importSetText(makeSetFile(set), 'Other').set).toEqual(set);
  });

  test('has each definition validated', () => {
    const imported = read(makeSetFile(setOf(beast('Good'), { ...beast('Bad'), cost: 'lots' })));
    expect(report(imported)).toEqual(['line 6 accepted Good', 'line 7 refused Bad']);
    expect(imported.outcomes[1]?.reason).toContain('InvalidValue at $.cost');
  });
});

describe('card text', () => {
  test('is read with its rarities, and each card is told by its line', () => {
    const imported = read(
      '# Mine\nZap R\nInstant\nRarity: Rare\n~ deals 2 damage to any target.\n\nRock 2\nArtifact\nDraw a crad.\n---\nType: Land',
    );
    expect(report(imported)).toEqual(['line 2 accepted Zap', 'line 7 refused Rock', 'line 11 refused ']);
    expect(imported.set.cards).toMatchObject([{ rarity: 'rare', definition: { name: 'Zap', cost: '{R}' } }]);
  });

  test('is refused whole if its cards cannot be told apart, or it is too long', () => {
    expect(() => read('Name: A\nName: B\nType: Land')).toThrow('has "name" twice');
    expect(() => read(`Name: A\n${'x'.repeat(2 ** 20)}`)).toThrow('at most 1 MB');
  });
});

test('a card takes the place of its namesake, and the others stay', () => {
  const listing = readSetFile(makeSetFile(setOf(beast('B', 5), beast('C'), beast('D'))));
  const judgements = listing.entries.map(toJudge).map((manuscript) => manuscript && judge(manuscript));
  const imported = importInto(setOf(beast('A'), beast('B'), beast('C')), listing, judgements);
  expect(imported.outcomes.map(({ status }) => status)).toEqual(['replaced', 'unchanged', 'accepted']);
  expect(definitions(imported).map(({ name, power }) => `${name}${power}`)).toEqual(['A2', 'B5', 'C2', 'D2']);
});

test.each([
  ['', 'The file is empty'],
  [HEADER, 'lists no cards'],
  ['4 Shock\n20 Mountain', 'a table with a Name column'],
  ['Name,Cost\nA,W', 'no Type column'],
  [`${HEADER}A,W,Instant,Draw a card.,,C\nB,W,Instant,"Draw,,C`, 'quotation marks of row 3'],
  [HEADER + 'A,W,Instant,,,C\n'.repeat(2001), 'at most 1000'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><a/>', 'A set file may not have a DOCTYPE'],
  ['<cockatrice_deck/>', 'This is a deck'],
  ['<cockatrice_carddatabase><cards>', 'cut short'],
  ['{"version":2,"sheets":[]}', 'format version 2'],
  ['{"version":1,"name":"A card"}', 'not a set'],
  [`{"cards":${'['.repeat(100_000)}`, 'nested more than'],
])('file %# is refused whole, with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('a set holds only so many cards and bytes', () => {
  const card = { rarity: 'common', definition: beast('One More') } as const;
  expect(() => withCard(setOf(...beasts(SET_LIMITS.cards, 'common')), card)).toThrow('at most 1000 cards');
  expect(() => withCard(setOf({ ...beast('Big'), $schema: 'x'.repeat(SET_LIMITS.bytes) }), card)).toThrow('2 MB');
});
