import { describe, expect, test } from 'vitest';
import { bundledCatalog } from '../catalog/lookup.ts';
import { BLANK_FACE, type TypedFace } from '../language/typed-face.ts';
import { formatJson } from './format-json.ts';
import type { Fix } from './review.ts';
import { reviewJson } from './review-json.ts';
import { reviewTyped } from './review-typed.ts';
import { phrasebookOf } from './suggest/phrasebook.ts';
import { reviewWithSuggestions } from './suggestions.ts';
import { type TypedCard, typedOf } from './typed-card.ts';

const HERON = { ...BLANK_FACE, name: 'Fen Heron', cost: '1U', typeLine: 'Creature - Bird', power: '1', toughness: '2' };
const INSTANT = { typeLine: 'Instant', power: '', toughness: '' };
const SOME_CARDS = bundledCatalog()
  .all()
  .filter((_, index) => index % 6 === 0);

function card(change: Partial<TypedFace>, newSubtypes = ''): TypedCard {
  return { layout: 'normal', faces: [{ ...HERON, ...change }], newSubtypes };
}

function faults(change: Partial<TypedFace>) {
  const { remarks, definition } = reviewTyped(card(change));
  expect(definition).toBeNull();
  return remarks
    .filter(({ violation }) => violation !== null)
    .map(({ violation, field, span }) => [violation, span ? change.text.slice(span.from, span.to) : field]);
}

const applied = (text: string, { from, to, insert }: Fix) => text.slice(0, from) + insert + text.slice(to);

describe('a typed card', () => {
  test('has every unreadable paragraph underlined where it was typed', () => {
    const text =
      'Flying (It  flies.)\r\n\r\nRaid - 2W, T: ~ juggles a card\nHaste\nWhen ~ dies, draw\nWhen ~ dies, draw the card';
    expect(faults({ text })).toEqual([
      ['Unreadable', 'juggles'],
      ['Unreadable', 'draw'],
      ['Unreadable', 'the card'],
    ]);
    expect(reviewTyped(card({ text })).sketch?.abilities).toEqual(['flying', 'haste']);
  });

  test('has a misspelt word blamed, even if reading stops before it', () => {
    expect(faults({ text: 'When ~ dies, create a 1/1 red Goblin creature toekn.' })).toEqual([['Unreadable', 'toekn']]);
  });

  test('has a doubled word blamed', () => {
    const { remarks } = reviewTyped(card({ text: 'When ~ dies, destroy target creature creature you control.' }));
    expect(remarks).toMatchObject([{ message: 'The word "creature" is there twice.', span: { from: 37, to: 45 } }]);
  });

  test('has every field judged at once', () => {
    expect(faults({ name: ' ', cost: '2Q', power: 'lots', toughness: '', loyalty: '3' })).toEqual([
      ['MissingField', 'name'],
      ['Unreadable', 'cost'],
      ['Unreadable', 'power'],
      ['MalformedCard', 'toughness'],
      ['MalformedCard', 'loyalty'],
    ]);
  });

  test('has a violation placed at its own paragraph', () => {
    expect(faults({ text: 'Flying, haste\nEquip 2\nReach' })).toEqual([['MalformedCard', 'Equip 2']]);
    expect(faults({ ...INSTANT, text: 'Scry 1.\nDraw X cards.\nScry 2.' })).toEqual([
      [expect.any(String), 'Draw X cards.'],
    ]);
  });

  test('is refused when its text is too long, however short it is with ~', () => {
    expect(faults({ name: 'A'.repeat(200), text: '~ '.repeat(20) })).toEqual([['LimitExceeded', 'text']]);
  });

  test('is refused when it has too many lines', () => {
    expect(faults({ ...INSTANT, text: 'Scry 1\n'.repeat(31) })).toEqual([['LimitExceeded', 'text']]);
  });

  test('may invent a creature type, and is told of a real one that is close', () => {
    const { definition, remarks } = reviewTyped(card({ typeLine: 'Creature - Solider' }));
    expect(definition?.new_subtypes).toEqual(['Solider']);
    expect(remarks.map(({ fixes }) => applied('Creature - Solider', fixes[0]))).toEqual(['Creature - Soldier']);
  });

  test('may be a planeswalker of a new type, who goes by that name', () => {
    const text = '+1: Kaela deals 1 damage to any target.';
    const frame = { name: 'Kaela Stormborn', power: '', toughness: '', loyalty: '3' };
    const { definition, remarks } = reviewTyped(card({ ...frame, typeLine: 'Legendary Planeswalker - Kaela', text }));
    expect(definition).toMatchObject({ subtypes: ['Kaela'], new_subtypes: ['Kaela'] });
    expect(remarks).toMatchObject([{ violation: null, message: '"Kaela" is a new planeswalker type.' }]);
    expect(faults({ ...INSTANT, typeLine: 'Instant - Kaela', text: 'Scry 1.' })).toEqual([
      ['UnknownSubtype', 'typeLine'],
    ]);
  });

  test('may have parentheses in its name, which are no reminder text', () => {
    const zap = (name: string) =>
      reviewTyped(card({ ...INSTANT, name, text: '~ deals 2 damage to any target. (Ow.)' }));
    expect(zap('Zap (v2)').definition).toEqual({ ...zap('Zap').definition, name: 'Zap (v2)' });
    const spelled = card({ ...INSTANT, name: 'Zap (2)', text: 'Zap (2) deals 2 damage to any target.' });
    expect(reviewTyped(spelled).definition).toEqual({ ...zap('Zap').definition, name: 'Zap (2)' });
  });

  test('does not invent a creature type from a keyword', () => {
    expect(faults({ text: 'When ~ dies, create a 1/1 blue Flying Bird creature token.' })).toHaveLength(1);
  });

  test('is warned that only a land is played', () => {
    expect(reviewTyped(card({ text: 'When you play ~, scry 1.' })).remarks[0]?.message).toMatch(/never trigger/);
  });

  test('is warned of a boost that never ends', () => {
    const said = (text: string) => reviewTyped(card({ ...INSTANT, text })).remarks.map(({ message }) => message);
    expect(said('Target creature gets +3/+3.')).toEqual([expect.stringMatching(/has no end/)]);
    expect(said('Target creature gets +3/+3 until end of turn.')).toEqual([]);
  });

  test('has a second face judged as its own', () => {
    const back = { ...HERON, name: 'Fen Roc', text: 'Flying' };
    const review = (cost: string) =>
      reviewTyped({ layout: 'transform', faces: [HERON, { ...back, cost, colors: 'U' }], newSubtypes: '' });
    expect(review('U').remarks).toMatchObject([{ violation: 'MalformedCard', face: 1, field: 'cost' }]);
    expect(review('').definition?.back).toMatchObject({ name: 'Fen Roc', colors: ['blue'], abilities: ['flying'] });
  });

  test('is the same card after going from a definition to its fields and back', () => {
    const typed = SOME_CARDS.map(typedOf);
    expect(typed.map((each) => reviewTyped(each).typed)).toEqual(typed);
  });
});

describe('other phrasings', () => {
  const book = phrasebookOf(SOME_CARDS);
  const fixesOf = (typed: TypedCard) =>
    reviewWithSuggestions(typed, { book, searchMs: 1e9 }).remarks.flatMap(({ fixes }) => fixes);

  test.each([
    ['Flying (It flies.)\nRaid - Whenver ~ atacks, scry 1', 'Flying (It flies.)\nRaid - Whenever ~ attacks, scry 1'],
    ['When ~ dies, draw card.', 'When ~ dies, draw a card.'],
    ['When ~ dies, draw a a card.', 'When ~ dies, draw a card.'],
    ['When Fen Heron ETBs, kill target creature.', 'When Fen Heron enters, destroy target creature.'],
    ['Kindle - When ~ dies, scry 1.', 'When ~ dies, scry 1.'],
    ['Glowing 2 (Whenever ~ attacks, you gain 2 life.)', 'Whenever ~ attacks, you gain 2 life.'],
    ['At end of turn, loot.', 'At the beginning of your end step, draw a card, then discard a card.'],
    ['Other elves you control get +1/+1.', 'Other Elves you control get +1/+1.'],
  ])(
    '%j is mended to %j, and all that is offered can be played',
    (text, meant) => {
      const texts = fixesOf(card({ text })).map((fix) => applied(text, fix));
      expect(texts[0]).toBe(meant);
      expect(texts.filter((each) => reviewTyped(card({ text: each })).definition === null)).toEqual([]);
    },
    60_000,
  );

  test("a real card's sentence is borrowed, with the designer's own numbers", () => {
    const text = 'Library top 7 cards get looked at by you somehow.';
    const like = reviewTyped(card({ ...INSTANT, text: 'Look at the top four cards of your library.' })).definition;
    const { remarks } = reviewWithSuggestions(card({ ...INSTANT, text }), {
      book: phrasebookOf([like]),
      searchMs: 1e9,
    });
    expect(remarks[0].fixes.map((fix) => applied(text, fix))).toContain('Look at the top 7 cards of your library.');
  });

  test('an unknown type in the text can be made a new one', () => {
    const text = 'Zibs you control get +1/+1.';
    const [fix] = fixesOf(card({ text }));
    expect(reviewTyped(card({ text }, applied('', fix))).definition?.new_subtypes).toEqual(['Zib']);
  });

  test('with no time, nothing is offered', () => {
    expect(reviewWithSuggestions(card({ text: 'Flyng' }), { book, searchMs: 0 }).remarks[0].fixes).toEqual([]);
  });
});

describe('a definition', () => {
  const json = formatJson(reviewTyped(card({ text: 'Flying\nWhen ~ dies, draw a card.' })).definition);

  test.each([
    ['"flying"', '"flyng"', 'UnknownValue', '"flyng"'],
    ['"amount"', '"amont"', 'UnknownField', '"amont"'],
    ['"power": 1,', '"power": 1', 'InvalidJson', '"toughness"'],
  ])('with %s as %s has %s at %s', (right, wrong, violation, marked) => {
    const text = json.replace(right, wrong);
    const { span, fixes } = reviewJson(text).remarks.find((remark) => remark.violation === violation);
    expect(text.slice(span.from, span.to)).toBe(marked);
    expect(fixes.map((fix) => applied(text, fix))).toEqual(violation === 'InvalidJson' ? [] : [json]);
  });

  test('is laid out without being changed', () => {
    expect(SOME_CARDS.map((each) => JSON.parse(formatJson(each)))).toEqual(SOME_CARDS);
  });
});
