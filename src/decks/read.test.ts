import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCALE, scaled } from '../../tests/support/scale.ts';
import { catalogOf } from '../catalog/lookup.ts';
import { decodeText } from '../input/decode-text.ts';
import { EXPORT_TARGETS, exportDeck } from './export.ts';
import { readDeckList } from './read.ts';
import { resolveList } from './resolve.ts';
import { tallyOf } from './tally.ts';

function summary(text: string): string[] {
  const { entries, problems } = readDeckList(text);
  expect(problems).toEqual([]);
  return entries.map(({ section, count, name }) => `${section} ${count} ${name}`);
}

const cockatrice = (inside: string): string =>
  `<?xml version="1.0"?>\n<cockatrice_deck>\n${inside}\n</cockatrice_deck>`;

const SAMPLES: readonly (readonly [string, string])[] = [
  ['arena', 'Deck\n4 Idol, the Old (ABC) 12\n\nSideboard\n2 Wick (ABC) 3'],
  ['text', '4 Idol, the Old\r\nSideboard\r\n2 Wick\r\n'],
  ['moxfield', '4 Idol, the Old (ABC) 12 *F* #!ramp\n\nSIDEBOARD:\n2 Wick (PLST) AB1-3'],
  ['archidekt', '4x Idol, the Old (abc) 12 [Tokens,Sideboard] ^Have,#37d67a^\n2x Wick (abc) 3 *F* [Sideboard,Burn]'],
  ['apprentice', '// NAME : Mine\n   4 [ABC] Idol, the Old\nSB:  2 [ABC] Wick'],
  [
    'xmage',
    `NAME:Mine\nAUTHOR:Me\n4 [ABC:12] Idol, the Old\nSB: 2 [ABC:3*] Wick\nLAYOUT MAIN:(1,1)|(${'[ABC:12],'.repeat(99)})`,
  ],
  [
    'forge',
    '[metadata]\nName=Mine\nDeck Type=constructed\n[Main]\n4 Idol, the Old+|ABC|[12]\n[sideboard]\n2 Wick|ABC|1',
  ],
  [
    'mtgo-dek',
    '\ufeff<Deck><Cards Quantity="4" Sideboard="false" Name="Idol, the Old"/><Cards Quantity="2" Sideboard="true" Name="Wick"/></Deck>',
  ],
  [
    'cockatrice',
    cockatrice(
      '<zone name="main"><card number="4" name="Idol&#44; the Old"/></zone><zone name="side"><card number="2" name="Wick"/></zone>',
    ),
  ],
  ['csv', 'Count,Tradelist Count,Name,Board\n4,0,"Idol, the Old",main\n2,9,Wick,Sideboard'],
  ['csv', 'sep=;\nMy "deck;;\n\nCard Name;Qty;Section\nIdol, the Old;4,0;\n;;\nWick;2x;side\nTotal;6;'],
  ['csv', '```csv\nCount;Name;Board\n4;\u001b[32mIdol, the Old\u001b[0m;ｍａｉｎ\n2;Wick;side\n```'],
  ['csv', 'QUANTITY\tNAME\n4\tIdol, the Old\nSideboard\t\nQUANTITY\tNAME\n2\tWick'],
];

test.each(SAMPLES)('a list of the kind %s is told by its content and read', (source, text) => {
  expect(summary(text)).toEqual(['main 4 Idol, the Old', 'sideboard 2 Wick']);
  expect(readDeckList(text).source).toBe(source);
});

test.each([
  '1x Wick (abc) 3 [Maybeboard{noDeck}{noPrice},Sideboard]',
  '1x Wick (abc) 3 [Cuts{noDeck}]',
  'Count,Name,Board\n1,Wick,maybeboard',
  'Count,Name,Edition\n1,Wick,tabc',
  'Count,Name,Set name\n1,Wick,Candles Tokens',
  cockatrice('<zone name="tokens"><card number="1" name="Wick"/></zone>'),
])('the card of %j is not in the deck', (text) => {
  expect(summary(text)).toEqual(['outside 1 Wick']);
});

test.each([
  '99 Wick\n\n1 Zed',
  '99 [ABC:1] Wick\nSB: 1 [ABC:2] Zed',
  '<Deck><Cards Quantity="9" Name="Wick"/><Cards Quantity="1" Sideboard="true" Name="Zed" Annotation="16777728"/></Deck>',
  cockatrice(
    '<comments>CDR: Zed\nAlt CDR: Wick</comments><zone name="main"><card name="Zed"/><card name="Wick"/></zone>',
  ),
  `1 Zed (ABC) 1\n${'9 Wick (ABC) 2\n'.repeat(11)}`,
])('the commander of %j is recognised', (text) => {
  expect(summary(text).filter((entry) => entry.startsWith('commander'))).toEqual(['commander 1 Zed']);
});

test('a commander is guessed with a note, and never against headings', () => {
  expect(readDeckList('99 Wick\n\n1 Zed').notes.at(-1)?.message).toContain('"Zed" is read as the commander');
  expect(summary('Deck\n99 Wick\nSideboard\n1 Zed')).toEqual(['main 99 Wick', 'sideboard 1 Zed']);
});

test('a hundred single cards with no mark have no commander, and a note says so', () => {
  const text = `${'1 Wick () 2\n1 Urn (ABC) 1\n'.repeat(50)}\n3 Zed () 3`;
  expect(new Set(summary(text))).toEqual(new Set(['main 1 Wick', 'main 1 Urn', 'sideboard 3 Zed']));
  expect(readDeckList(text).notes.at(-1)?.message).toContain('none is marked as the commander');
});

test('names with commas do not make a list a table', () => {
  expect(summary('Mine, 3 cards\n1,Idol, the Old\n2,Zed, the New').slice(1)).toEqual([
    'main 1 Idol, the Old',
    'main 2 Zed, the New',
  ]);
});

test('every bad row of a table is told, with its line', () => {
  const text = 'Title\nCount,Name,Board\nfour,Wick,\n\n1,,\n1,Idol, the Old,main\n1,Wick,attic\n1.000,Wick,\n1,Urn,';
  const { entries, problems } = readDeckList(text);
  expect(problems.map(({ line }) => line)).toEqual([3, 5, 6, 7, 8]);
  expect(entries).toMatchObject([{ name: 'Urn', line: 9 }]);
});

test('every bad card of an XML file is told, with its line', () => {
  const text = cockatrice(
    '<zone name="main">\n<card number="x" name="Wick"/>\n<card/></zone>\n<zone name="attic"><card name="Urn"/></zone>',
  );
  expect(readDeckList(text).problems.map(({ line }) => line)).toEqual([4, 5, 6]);
});

test.each([
  ['entities', '<?xml version="1.0"?><!DOCTYPE d [<!ENTITY a "aaaa">]><Deck>&a;</Deck>', 'may not have a DOCTYPE'],
  ['an undeclared entity', '<Deck><Cards Name="&a;"/></Deck>', 'The XML cannot be read'],
  ['an early end', '<Deck><Cards Name="Wick"/>', 'cut short'],
  ['endless nesting', '<a>'.repeat(100_000), 'more than 40000 elements'],
  ['other XML', '<html></html>', 'neither a Cockatrice deck nor an MTGO deck'],
  ['no counts', 'Name,Set,Price\nWick,ABC,2', 'no Count column'],
  ['no names', 'Count,Set\n4,ABC', 'no Name column'],
  ['a title and no names', 'Mine\n\n"Qty";"Title";"Set"\n"4";"Wick";"ABC"', 'no Name column'],
  ['no header', '4,Wick,ABC\n2,Urn,ABC', 'no Name column and no Count column'],
  ['a header in other words', 'Anzahl;Karte;Preis\n4;Wick;1\n2;Urn;3', 'no Name column and no Count column'],
  ['endless columns', `Count,Name${',a'.repeat(300)}\n1,Wick`, 'more than 200 columns'],
  ['an open quotation', 'Count,Name\n1,"Wick\n2,Urn', 'do not pair up'],
  ['too many lines', `Count,Name\n${'1,Wick\n'.repeat(20_000)}`, 'more than 20000 lines'],
  ['too many bytes', 'é'.repeat(3 * 2 ** 20), 'larger than the limit of 5 MB'],
])('a file with %s is refused', (_, text, cause) => {
  expect(readDeckList(text)).toMatchObject({ entries: [], problems: [{ message: expect.stringContaining(cause) }] });
});

test(
  'no damage to a file makes a reader throw, or point outside the file',
  () => {
    const catalog = catalogOf([{ version: 1, name: 'Wick', types: ['artifact'] }]);
    const marks = fc.constantFrom(
      ...'\n\r\t"<>&[]()|,;:/*#^ 0x\0\ud800',
      '<!--',
      '<![CDATA[',
      'SB: ',
      '[metadata]\n',
      '__proto__',
    );
    const piece = fc.oneof(
      marks,
      fc.string({ unit: 'binary' }),
      fc.tuple(marks, fc.nat(600)).map(([mark, times]) => mark.repeat(times)),
    );
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(8), piece), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...SAMPLES), edits, ([, sample], changes) => {
        const text = changes.reduce((whole, [place, cut, added]) => {
          const at = place % (whole.length + 1);
          return whole.slice(0, at) + added + whole.slice(at + cut);
        }, sample);
        const { entries, problems } = resolveList(readDeckList(text), catalog);
        const lines = text.split(/[\n\r\u2028\u2029]/).length;
        expect(entries.length + problems.length).toBeGreaterThan(0);
        expect([...entries, ...problems].filter(({ line = 1 }) => line < 1 || line > lines)).toEqual([]);
      }),
      { seed: 1, numRuns: scaled(2000) },
    );
  },
  60_000 * Math.max(1, SCALE),
);

test(
  'no bytes make a reader throw, and whatever is read can be exported',
  () => {
    const sample = fc.tuple(fc.constantFrom(...SAMPLES), fc.constantFrom<BufferEncoding>('utf8', 'utf16le', 'latin1'));
    const flips = fc.array(fc.tuple(fc.nat(600), fc.nat(255)), { maxLength: 8 });
    fc.assert(
      fc.property(sample, flips, fc.constantFrom(...EXPORT_TARGETS), ([[, text], encoding], changes, target) => {
        const bytes = Buffer.from(text, encoding);
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        const { entries, name = '' } = readDeckList(decodeText(bytes) ?? '');
        expect(exportDeck(tallyOf(entries), name, target, catalogOf([])).text).toMatch(/\n$/);
      }),
      { seed: 1, numRuns: scaled(500) },
    );
  },
  60_000 * Math.max(1, SCALE),
);

// A pattern that backtracks would take minutes over these, and the test's time limit would end it.
test.each([...'([<^*|,; 1x"/#'])(
  'a file full of %j is read without a hang',
  (mark) => {
    for (const line of [
      mark.repeat(490),
      `1 a${` ${mark}`.repeat(240)}`,
      `${mark}a1`.repeat(160),
      mark.repeat(200_000),
    ]) {
      const text = `${line}\n`.repeat(line.length > 500 ? 2 : 20 * SCALE);
      for (const head of ['', 'Count,Name\n', '[metadata]\n[Main]\n', '1 [A:1] Wick\n', '<Deck>'])
        expect(readDeckList(head + text).entries.length).toBeLessThanOrEqual(20 * SCALE + 1);
    }
  },
  20_000 * SCALE,
);
