import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { CARD_LIMITS } from '../limits.ts';
import { validateCard } from '../validate.ts';
import type { ViolationName } from '../violation.ts';
import { makeJsonSchema } from './card.ts';

const CARDS = new URL('../../../cards/', import.meta.url);
const RELIC = { version: 1, name: 'Relic', types: ['artifact'] };
const EFFECT = '$.abilities[0].effects[0]';

function casting(effect: unknown): object {
  return { ...RELIC, types: ['sorcery'], abilities: [{ kind: 'spell', effects: [effect] }] };
}

function nestedHalves(depth: number, innermost: unknown): unknown {
  let amount = innermost;
  for (let level = 0; level < depth; level++) amount = { of: 'half', round: 'up', amount };
  return amount;
}

describe('a mistake of shape has one violation, at its own path', () => {
  const draw = (amount: unknown): object => casting({ do: 'draw', amount });
  const tap = (subject: unknown): object => casting({ do: 'tap', subject });
  const cases: readonly (readonly [string, unknown, ViolationName, string, string])[] = [
    ['a list of cards', [RELIC], 'InvalidValue', '$', 'object'],
    ['another version', { ...RELIC, version: 2, extra: 1 }, 'UnsupportedVersion', '$.version', 'version 1'],
    ['no name', { version: 1, types: ['artifact'] }, 'MissingField', '$.name', 'required'],
    ['a misspelt optional field', { ...RELIC, abilites: [] }, 'UnknownField', '$.abilites', '"abilities"?'],
    ['a misspelt required field', casting({ do: 'draw', amonut: 1 }), 'UnknownField', `${EFFECT}.amonut`, '"amount"?'],
    ['a misspelt verb', casting({ do: 'darw', amount: 1 }), 'UnknownValue', `${EFFECT}.do`, '"draw"?'],
    ['an inherited word as a verb', casting({ do: 'constructor' }), 'UnknownValue', `${EFFECT}.do`, '"draw"'],
    ['no verb', casting({ amount: 1 }), 'MissingField', EFFECT, '"do"'],
    [
      'a misspelt keyword',
      { ...RELIC, abilities: ['First_Strike'] },
      'UnknownValue',
      '$.abilities[0]',
      '"first strike"?',
    ],
    ['a misspelt form', tap({ traget: 'any' }), 'UnknownField', `${EFFECT}.subject.traget`, '"target"?'],
    ['a bare filter as a subject', tap({ type: 'land' }), 'MissingField', `${EFFECT}.subject`, '"class"'],
    ['two forms at once', tap({ target: 'any', ref: 'it' }), 'UnknownField', `${EFFECT}.subject.ref`, 'count'],
    [
      'a word deep inside',
      draw(nestedHalves(2, { per: { type: 'lnad' } })),
      'UnknownValue',
      `${EFFECT}.amount.amount.amount.per.type`,
      '"land"?',
    ],
    ['a number in quotes', draw('2'), 'InvalidValue', `${EFFECT}.amount`, 'without quotes'],
    ['a fraction', draw(1.5), 'InvalidValue', `${EFFECT}.amount`, 'whole number'],
    ['a word for a power', { ...RELIC, power: 'n/a' }, 'UnknownValue', '$.power', 'a number or "*"'],
    ['a word for a list', { ...RELIC, types: 'artifact' }, 'InvalidValue', '$.types', 'brackets'],
    ['mana without braces', { ...RELIC, cost: '2W' }, 'InvalidValue', '$.cost', 'braces'],
    [
      'a flag set to false',
      tap({ class: { type: 'land', except_this: false } }),
      'InvalidValue',
      `${EFFECT}.subject.class.except_this`,
      'leave',
    ],
    [
      'no effects',
      { ...RELIC, abilities: [{ kind: 'spell', effects: [] }] },
      'InvalidValue',
      '$.abilities[0].effects',
      'at least 1',
    ],
    [
      'a verb that is no cost',
      { ...RELIC, abilities: [{ kind: 'ward', cost: { actions: [{ do: 'win_game' }] } }] },
      'UnknownValue',
      '$.abilities[0].cost.actions[0].do',
      '"sacrifice"',
    ],
    [
      'the name __proto__',
      casting({ do: 'mill', amount: 1, as: '__proto__' }),
      'InvalidValue',
      `${EFFECT}.as`,
      'letter',
    ],
    ['the name constructor', tap({ ref: 'constructor' }), 'InvalidValue', `${EFFECT}.subject.ref`, 'reserved'],
    ['the field __proto__', { ...RELIC, ...JSON.parse('{"__proto__": {}}') }, 'UnknownField', '$.__proto__', 'name'],
    ['a huge number', draw(1e300), 'LimitExceeded', `${EFFECT}.amount`, String(CARD_LIMITS.integer)],
    ['a long name', { ...RELIC, name: 'a'.repeat(201) }, 'LimitExceeded', '$.name', '200'],
    ['a long list', { ...RELIC, abilities: Array(101).fill('flash') }, 'LimitExceeded', '$.abilities', 'No card'],
  ];

  test.each(cases)('%s', (_, card, violation, path, hint) => {
    expect(validateCard(card)).toEqual({
      definition: null,
      violations: [{ violation, path, message: expect.any(String), hint: expect.stringContaining(hint) }],
    });
  });
});

test('nesting far past the limit is refused without overflowing the stack', () => {
  const { violations } = validateCard(casting({ do: 'draw', amount: nestedHalves(100_000, 1) }));
  expect(violations).toMatchObject([{ violation: 'LimitExceeded' }]);
});

test('data that repeats one part exponentially is refused at once', () => {
  let amount: unknown = 1;
  for (let level = 0; level < 25; level++) amount = { of: 'sum', amounts: [amount, amount, amount] };
  expect(validateCard(casting({ do: 'draw', amount })).violations).toMatchObject([{ violation: 'LimitExceeded' }]);
});

test('a mistake under fifty nested unions is found without backtracking', () => {
  let who: unknown = { ref: 5 };
  for (let level = 0; level < 50; level++) who = { controller_of: who };
  const { violations } = validateCard(casting({ do: 'draw', amount: 1, who }));
  expect(violations).toMatchObject([{ path: `${EFFECT}.who${'.controller_of'.repeat(50)}.ref` }]);
});

describe('the JSON Schema', () => {
  const committed = readFileSync(new URL('card.schema.json', CARDS), 'utf8');
  const accepts = new Ajv().compile(JSON.parse(committed));

  test('is what `npx tsx scripts/card-schema.ts` writes', () => {
    expect(JSON.parse(committed)).toEqual(JSON.parse(makeJsonSchema()));
  });

  test('accepts every bundled card', () => {
    const read = (file: string): unknown => JSON.parse(readFileSync(new URL(`definitions/${file}`, CARDS), 'utf8'));
    expect(readdirSync(new URL('definitions', CARDS)).filter((file) => !accepts(read(file)))).toEqual([]);
  });

  test('refuses an unknown field at any depth', () => {
    expect(accepts(casting({ do: 'tap', subject: { class: { type: 'land' } } }))).toBe(true);
    expect(accepts(casting({ do: 'tap', subject: { class: { type: 'land', colour: 'red' } } }))).toBe(false);
    expect(accepts({ ...RELIC, text: 'Flash' })).toBe(false);
  });
});
