import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scaled } from '../../tests/support/scale.ts';
import { requiredBlocks } from '../engine/combat/requirements.ts';
import { answerProblem, defaultAnswer } from '../engine/index.ts';
import { eachLegalAnswer, legalAnswers } from './legal-answers.ts';

const QUESTION = { seat: 0, source: null, effect: null, cancellable: false };
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const subsets = (items) => items.reduce((all, item) => all.flatMap((each) => [each, [...each, item]]), [[]]);
const product = (lists) => lists.reduce((all, list) => all.flatMap((each) => list.map((x) => [...each, x])), [[]]);
const upTo = (max, min = 0) => fc.integer({ min, max });
const few = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength });

/** The same for answers that differ only in the order of a set. */
function keyOf(answer) {
  const set = answer.attacks ?? answer.blocks;
  return JSON.stringify(set ? set.map((each) => JSON.stringify(each)).sort() : answer);
}

const bounds = fc.tuple(upTo(4), upTo(4), upTo(4)).map((numbers) => numbers.sort());
const attack = (attackers, defenders) => ({ kind: 'attack', seat: 0, attackers, defenders });
const block = (attackers, blockers) => ({
  kind: 'block',
  seat: 0,
  attackers,
  blockers,
  required: requiredBlocks(attackers, blockers),
});

/** For each kind: small decisions, and every answer of the right shape, legal or not. */
const KINDS = {
  select: [
    fc.tuple(few(bounds, 2), fc.boolean()).map(([groups, optional]) => ({
      ...QUESTION,
      kind: 'select',
      optional,
      groups: groups.map(([min, max, length]) => ({ min, max, options: range(length, 10) })),
    })),
    ({ groups }) => product(groups.map(() => subsets(range(5, 10)))).map((picks) => ({ kind: 'select', picks })),
  ],
  confirm: [
    fc.constant({ ...QUESTION, kind: 'confirm' }),
    () => [true, false].map((yes) => ({ kind: 'confirm', yes })),
  ],
  number: [
    fc.subarray(range(6), { minLength: 1 }).map((options) => ({ ...QUESTION, kind: 'number', options })),
    () => range(8, -1).map((value) => ({ kind: 'number', value })),
  ],
  option: [
    bounds.map(([min, max, length]) => ({
      ...QUESTION,
      kind: 'option',
      min,
      max,
      options: range(length).map((value) => ({ value: String(value) })),
    })),
    () => subsets(range(5).map(String)).map((values) => ({ kind: 'option', values })),
  ],
  order: [
    upTo(4, 2).map((length) => ({ ...QUESTION, kind: 'order', items: range(length).map((object) => ({ object })) })),
    ({ items }) => product(items.map(() => range(items.length))).map((order) => ({ kind: 'order', order })),
  ],
  divide: [
    few(
      fc.record({
        spare: upTo(3),
        min: upTo(1),
        entities: fc.subarray([10, 11, 12, 1], { minLength: 1, maxLength: 3 }),
        trample: fc.boolean(),
        deathtouch: fc.boolean(),
      }),
      2,
    ).map((divisions) => ({
      ...QUESTION,
      kind: 'divide',
      divisions: divisions.map(({ spare, min, entities, trample, deathtouch }) => ({
        trample: trample && min === 0,
        deathtouch,
        amount: spare + min * entities.length,
        recipients: entities.map((entity) => ({ entity, min, lethal: entity % 3 })),
      })),
    })),
    ({ divisions }) =>
      product(
        divisions.map(({ amount, recipients }) =>
          product(recipients.map(() => range(amount + 1))).filter((each) => each.reduce((a, b) => a + b) === amount),
        ),
      ).map((shares) => ({ kind: 'divide', shares })),
  ],
  attack: [
    few(fc.record({ required: fc.boolean(), barred: fc.subarray([1, 2, 30], { maxLength: 2 }) }), 3, 0).map((all) =>
      attack(
        all.map((each, index) => ({ id: 10 + index, ...each })),
        [1, 2, 30],
      ),
    ),
    ({ attackers, defenders }) =>
      subsets(product([attackers.map(({ id }) => id), defenders])).map((pairs) => ({
        kind: 'attack',
        attacks: pairs.map(([attacker, defender]) => ({ attacker, defender })),
      })),
  ],
  block: [
    fc
      .tuple(
        few(fc.record({ min: upTo(2, 1), max: upTo(3, 1), ifBlocked: upTo(1), perBlocker: upTo(1) }), 3, 3),
        few(
          fc.record({
            canBlock: fc.subarray([10, 11, 12], { minLength: 1 }),
            capacity: upTo(2, 1),
            ifBlocking: upTo(1),
          }),
          3,
          0,
        ),
        fc.boolean(),
      )
      .map(([attackers, blockers, isFree]) =>
        block(
          attackers.map((each, index) => ({ id: 10 + index, ...each, ...(isFree && { ifBlocked: 0, perBlocker: 0 }) })),
          blockers.map((each, index) => ({ id: 20 + index, ...each, ...(isFree && { ifBlocking: 0 }) })),
        ),
      ),
    ({ attackers, blockers }) =>
      subsets(product([blockers.map(({ id }) => id), attackers.map(({ id }) => id)])).map((pairs) => ({
        kind: 'block',
        blocks: pairs.map(([blocker, attacker]) => ({ blocker, attacker })),
      })),
  ],
};

test.each(Object.keys(KINDS))('the answers to a small "%s" decision are those that brute force finds', (kind) => {
  const [decisions, everything] = KINDS[kind];
  const property = fc.property(decisions, upTo(6, 1), (decision, limit) => {
    const expected = everything(decision).filter((answer) => answerProblem(decision, answer) === null);
    const keys = expected.map(keyOf).sort();
    const whole = legalAnswers(decision, { limit: expected.length });
    expect(whole.answers.map(keyOf).sort()).toEqual(keys);
    expect(whole.complete).toBe(true);
    expect([...eachLegalAnswer(decision)]).toEqual(whole.answers);
    const { answers, complete } = legalAnswers(decision, { limit });
    expect(complete).toBe(expected.length <= limit);
    expect(new Set(answers.map(keyOf)).size).toBe(Math.min(limit, expected.length));
    expect(keys).toEqual(expect.arrayContaining(answers.map(keyOf)));
  });
  fc.assert(property, { seed: 7, numRuns: scaled(kind === 'block' ? 400 : 120) });
});

describe('with astronomically many answers', () => {
  const army = attack(
    range(60, 10).map((id) => ({ id, required: false })),
    [1, 2],
  );
  const horde = (first) =>
    block(
      range(5, 10).map((id) => ({ id, min: 1, max: 40, ifBlocked: 0, perBlocker: 0, ...(id === 10 && first) })),
      range(40, 20).map((id) => ({ id, canBlock: range(5, 10), capacity: 1, ifBlocking: 0 })),
    );

  test('a cut list has no attack, an all-out one on each defender, and small and large ones by every creature', () => {
    const { answers, complete } = legalAnswers(army, { limit: 50 });
    expect([answers.length, complete]).toEqual([50, false]);
    expect(answers.slice(0, 3)).toEqual([
      defaultAnswer(army),
      ...[1, 2].map((defender) => ({
        kind: 'attack',
        attacks: range(60, 10).map((attacker) => ({ attacker, defender })),
      })),
    ]);
    const rest = answers.slice(3).map(({ attacks }) => attacks);
    expect(new Set(rest.flat().map(({ attacker }) => attacker)).size).toBe(60);
    expect(rest.some(({ length }) => length < 10) && rest.some(({ length }) => length > 35)).toBe(true);
    expect(legalAnswers(army, { limit: 50 }).answers).toEqual(answers);
  });

  test('the enumeration is lazy', () => {
    const [first, second] = eachLegalAnswer(army);
    expect([first.attacks, second.attacks]).toEqual([[], [{ attacker: 69, defender: 1 }]]);
  });

  test('the one legal block among them is found, and known to be the only one', () => {
    const lured = horde({ perBlocker: 1 });
    expect(legalAnswers(lured)).toEqual({ answers: [defaultAnswer(lured)], complete: true });
  });

  test.each([
    ['blocks against menace', horde({ min: 2 })],
    ['orders', { ...QUESTION, kind: 'order', items: range(30).map((object) => ({ object })) }],
    ['picks', { ...QUESTION, kind: 'select', groups: [{ options: range(500, 10), min: 3, max: 400 }] }],
    [
      'ways to trample',
      {
        ...QUESTION,
        kind: 'divide',
        divisions: [
          { amount: 1e9, trample: true, recipients: range(6, 10).map((entity) => ({ entity, min: 0, lethal: 5 })) },
        ],
      },
    ],
  ])('a list of %s is filled with distinct legal ones', (_, decision) => {
    const { answers, complete } = legalAnswers(decision);
    expect([new Set(answers.map(keyOf)).size, complete]).toEqual([200, false]);
    expect(answers.filter((answer) => answerProblem(decision, answer) !== null)).toEqual([]);
  });
});

test('cancelling is listed when asked for, even in a cut list', () => {
  const decision = { ...QUESTION, cancellable: true, kind: 'number', options: range(9) };
  expect(legalAnswers(decision).answers).not.toContainEqual({ kind: 'cancel' });
  for (const limit of [3, 10])
    expect(legalAnswers(decision, { cancel: true, limit }).answers[limit - 1]).toEqual({ kind: 'cancel' });
});

test.each([0, 1.5, Number.NaN])('%s is refused as a limit', (limit) => {
  expect(() => legalAnswers(attack([], [1]), { limit })).toThrow('not a limit');
});
