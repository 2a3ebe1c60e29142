import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/scratch-folder.ts';
import { HERON, HERON_SIDE, JUGGLER, jsonLines } from '../../../tests/support/printed-cards.ts';
import { InputError } from '../../input/input-error.ts';
import { fileStream, readCardStream } from './stream.ts';

const json = JSON.stringify;
const SET = { cards: [HERON_SIDE], code: 'BOG', name: 'Bogland', tokens: [{ ...HERON_SIDE, name: 'Eel' }] };
const PRINTING = { set: 'bog', setName: 'Bogland', number: '12', rarity: 'common' };
const FACE = {
  name: HERON.name,
  cost: '{1}{U}',
  typeLine: 'Creature — Bird',
  colors: ['U'],
  power: '1',
  toughness: '2',
  text: HERON.oracle_text,
};

/** In pieces of three bytes, so that every kind of token and character is split somewhere. */
function read(content: string | Buffer) {
  const bytes = Buffer.from(content);
  const pieces = Array.from({ length: Math.ceil(bytes.length / 3) }, (_, at) => bytes.subarray(3 * at, 3 * at + 3));
  return readCardStream({ name: 'cards.json', size: bytes.length, bytes: Readable.from(pieces) });
}

describe('the same card is read from', () => {
  test.each<[string, string | Buffer]>([
    ['an array', json([HERON])],
    ['an indented array with CRLF and a byte order mark', `\ufeff${json([HERON], null, 2).replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${json([HERON])}`, 'utf16le')],
    ['JSON Lines', `${jsonLines([HERON, HERON])}\n`],
    ['gzipped JSON Lines', gzipSync(jsonLines([HERON]))],
    ['one card object', json({ ...HERON, loyalty: null })],
    ['a name with odd spaces and a loose accent', json({ ...HERON, name: ' Fe\u0308n\u00a0Heron' })],
    ['a page of search results', json({ object: 'list', data: [HERON] })],
    ['an MTGJSON set', json({ meta: {}, data: SET })],
    ['a gzipped AllPrintings', gzipSync(json({ data: { BOG: SET, NIL: { cards: [] } }, meta: {} }))],
  ])('%s', async (_, content) => {
    expect(await read(content)).toMatchObject([
      { printed: { name: HERON.name, faces: [FACE] }, printings: [PRINTING], legalities: { modern: 'legal' } },
    ]);
  });

  test('AtomicCards, which has set codes and no printings', async () => {
    const atomic = { ...HERON_SIDE, number: undefined, rarity: undefined, printings: ['BOG', 'FEN'] };
    expect(await read(json({ data: { [HERON.name]: [atomic] } }))).toMatchObject([
      { printed: { faces: [FACE] }, printings: [], setCodes: ['bog', 'fen'] },
    ]);
  });
});

test('tokens, emblems and art cards are passed over', async () => {
  const others = [
    { name: 'Eel', layout: 'token', type_line: 'Token Creature — Fish' },
    { name: 'Heron Emblem', layout: 'emblem', type_line: 'Emblem' },
    { name: 'Art // Art', layout: 'art_series', card_faces: [{ name: 'Art' }, { name: 'Art' }] },
  ];
  expect((await read(json([...others, HERON]))).map(({ printed }) => printed.name)).toEqual([HERON.name]);
});

test('the newest printing gives the wording, and a joke card of the same name does not', async () => {
  const newer = { ...HERON, set: 'fen', released_at: '2024-01-01', oracle_text: 'Reach' };
  const joke = { ...HERON, set: 'hah', released_at: '2025-01-01', oracle_text: 'Honk.', set_type: 'funny' };
  for (const entries of [
    [HERON, newer, joke],
    [joke, newer, HERON],
  ]) {
    const [card] = await read(json(entries));
    expect([card?.printed.faces[0]?.text, card?.printings.length]).toEqual(['Reach', 3]);
  }
});

test('a list that a file names only for other cards is one in which a card is not legal', async () => {
  const cards = await read(json([HERON, JUGGLER, { ...HERON, name: 'Unlisted', legalities: undefined }]));
  expect(cards.map(({ legalities }) => legalities)).toEqual([
    { modern: 'legal', standard: 'not_legal', vintage: 'not_legal' },
    { modern: 'banned', standard: 'not_legal', vintage: 'restricted' },
    {},
  ]);
});

test("MTGJSON's faces become cards as Scryfall has them", async () => {
  const side = (name: string, layout: string, faceName: string, letter: string) => ({
    ...HERON_SIDE,
    ...{ name, layout, faceName, side: letter, text: '[−2]: Wade.' },
  });
  const cards = [
    side('Ebb // Flow', 'aftermath', 'Flow', 'b'),
    side('Ebb // Flow', 'aftermath', 'Ebb', 'a'),
    side('Reed // Reed', 'reversible_card', 'Reed', 'a'),
    side('Reed // Reed', 'reversible_card', 'Reed', 'b'),
    side('Silt // Delta', 'meld', 'Silt', 'a'),
  ];
  const printed = (await read(json({ data: { ...SET, cards } }))).map((card) => card.printed);
  expect(printed).toMatchObject([
    { name: 'Ebb // Flow', layout: 'split', faces: [{ name: 'Ebb', text: '−2: Wade.' }, { name: 'Flow' }] },
    { name: 'Reed', layout: 'normal', faces: [{ name: 'Reed' }] },
    { name: 'Silt', layout: 'meld', faces: [{ name: 'Silt' }] },
  ]);
});

describe('a bad file is refused with its name, the place and the cause', () => {
  const lines = jsonLines([HERON, JUGGLER]);
  const zipped = gzipSync(lines);
  test.each<[string, string | Buffer, RegExp]>([
    ['an array cut short', json([HERON, JUGGLER]).slice(0, -30), /:1: The file is cut short after entry 1/],
    ['a line cut short', lines.slice(0, -30), /:2: The file is cut short after entry 1/],
    ['gzip cut short', zipped.subarray(0, -6), /gzip data is cut short/],
    ['damaged gzip', Buffer.concat([zipped.subarray(0, -8), Buffer.alloc(8)]), /gzip data is damaged/],
    ['a broken line', `${lines}{"name" 3}\n`, /:3: This is not JSON, after entry 2: "3" is out of place/],
    ['a web page', '<html>', /:1: This is not JSON.*"<" is out of place/],
    ['a wrong field', `${lines}${json({ ...HERON, power: 1 })}`, /:3: Entry 3 is not a card: its field "power"/],
    ['a wrong card in a set', json({ data: { cards: [HERON_SIDE, {}] } }), /in card 2, its field "name"/],
    ['a control character', json({ ...HERON, name: 'Fen\0' }), /"name" is empty, or has a control/],
    ['a zip archive', Buffer.from('PK\x03\x04....'), /zip archive. Unpack it/],
    ['Latin-1', Buffer.from(json([HERON]), 'latin1'), /not UTF-8/],
    ['endless nesting', '['.repeat(500), /nested more than 64/],
    ['nothing', '', /holds no cards/],
  ])('%s', async (_, content, cause) => {
    const reading = read(content);
    await expect(reading).rejects.toThrow(InputError);
    await expect(reading).rejects.toThrow(/^cards\.json/);
    await expect(reading).rejects.toThrow(cause);
  });

  test('a folder, or no file at all', async () => {
    await expect(readCardStream(fileStream(scratchFolder({})))).rejects.toThrow('This is a folder');
    expect(() => fileStream('no/such.json')).toThrow('no/such.json: There is no such file');
  });
});
