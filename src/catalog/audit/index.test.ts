import { describe, expect, it } from 'vitest';
import { scratchFile } from '../../../tests/scratch-folder.ts';
import { InputError } from '../../input/input-error.ts';
import type { ActivatedAbility } from '../../language/ability.ts';
import type { CardDefinition } from '../../language/card.ts';
import { catalogOf, loadCatalog } from '../catalog.ts';
import { type Audit, auditFile, type Pins } from './index.ts';
import { bundledPins } from './pins.ts';

const shrink: ActivatedAbility = {
  kind: 'activated',
  cost: { mana: '{1}{B}' },
  effects: [
    {
      do: 'modify',
      subject: { target: { type: 'creature' } },
      change: { power: -2, toughness: -1 },
      until: 'end_of_turn',
    },
  ],
};
const imp: CardDefinition = {
  version: 1,
  name: 'Gloom Imp',
  cost: '{2}{B}',
  types: ['creature'],
  subtypes: ['Imp'],
  power: 2,
  toughness: 1,
  abilities: ['flying', 'haste', shrink],
};

const SHRINK = '{1}{B}: Target creature gets -2/-1 until end of turn.';
const printed = {
  name: 'Gloom Imp',
  layout: 'normal',
  mana_cost: '{2}{B}',
  type_line: 'Creature — Imp',
  colors: ['B'],
  power: '2',
  toughness: '1',
  oracle_text: `Flying, haste\n${SHRINK}`,
};

function audit(entries: unknown, card = imp, pins: Pins = {}): Audit {
  return auditFile(scratchFile('cards.json', JSON.stringify(entries)), catalogOf([card]), pins);
}

function kindsFor(change: object, card = imp): string[] {
  return audit([{ ...printed, ...change }], card).differences.map(({ kind }) => kind);
}

describe('the audit', () => {
  it('passes a card that matches, once however often it is printed, and passes over tokens', () => {
    const token = { name: 'Imp', layout: 'token', type_line: 'Token Creature — Imp' };
    expect(audit([printed, printed, token])).toEqual({
      total: 1,
      missing: [],
      characteristicsMatch: 1,
      textMatch: 1,
      differences: [],
      ok: true,
    });
  });

  it('fails on a card that the catalog lacks', () => {
    expect(audit([printed, { ...printed, name: 'Other Imp' }])).toMatchObject({
      total: 2,
      missing: ['Other Imp'],
      textMatch: 1,
      ok: false,
    });
  });

  it.each([
    { mana_cost: '{1}{B}' },
    { type_line: 'Creature — Devil' },
    { colors: ['B', 'R'] },
    { power: '3' },
    { toughness: '*' },
    { loyalty: '3' },
    { name: 'Gloom-Imp' },
  ])('fails on characteristics that differ in %o', (change) => expect(kindsFor(change)).toEqual(['characteristics']));

  it('fails when an ability is removed from a definition', () => {
    expect(audit([printed], { ...imp, abilities: ['flying', shrink] })).toMatchObject({ textMatch: 0, ok: false });
    expect(kindsFor({}, { ...imp, abilities: ['flying', 'haste'] })).toEqual(['text', 'targets']);
  });

  it.each([
    ['a sign', '-2/-1', '+2/-1'],
    ['a number', '-2/-1', '-2/-2'],
    ['a mana symbol', '{1}{B}', '{1}{R}'],
    ['the colon of a cost', ':', ','],
    ['a duration', 'end of turn', 'end of combat'],
    ['the lack of a duration', ' until end of turn', ''],
    ['where an ability ends', ': ', ':\n'],
  ])('counts %s', (_, from, to) => {
    expect(kindsFor({ oracle_text: printed.oracle_text.replace(from, to) })).toEqual(['text']);
  });

  it.each([
    ['reminder text', `Flying (It flies.), haste\n${SHRINK}`],
    ['an ability word', `Flying, haste\nMorbid — ${SHRINK}`],
    ['an ability word of a recent set', `Flying, haste\nRepartee — ${SHRINK}`],
    ['letter case and punctuation', `flying; HASTE\n{1}{B}: target creature gets -2/-1, until end of turn`],
    ['the order of keyword lines', `Haste\n${SHRINK}\nFlying`],
    ['where a duration stands', 'Flying, haste\n{1}{B}: Until end of turn, target creature gets -2/-1.'],
  ])('ignores %s', (_, oracle_text) => expect(kindsFor({ oracle_text })).toEqual([]));

  it('ignores how a card refers to itself', () => {
    const card: CardDefinition = {
      ...imp,
      abilities: [{ kind: 'static', subject: 'this', change: { rules: [{ rule: 'cant_block' }] } }],
    };
    expect(kindsFor({ oracle_text: "Gloom Imp can't block." }, card)).toEqual([]);
  });

  it('does not move a duration to another sentence', () => {
    const card: CardDefinition = {
      ...imp,
      abilities: [{ ...shrink, effects: [...(shrink.effects ?? []), { do: 'scry', amount: 1 }] }],
    };
    expect(kindsFor({ oracle_text: '{1}{B}: Target creature gets -2/-1. Until end of turn, scry 1.' }, card)).toEqual([
      'text',
    ]);
  });

  it('holds the size of each target group against the printed one', () => {
    const [, targets] = audit([
      { ...printed, oracle_text: printed.oracle_text.replace('Target', 'Up to one target') },
    ]).differences;
    expect(targets).toMatchObject({
      kind: 'targets',
      printed: 'target groups: up to one',
      generated: 'target groups: one',
    });
  });

  it('finds the targets of a granted ability', () => {
    const card: CardDefinition = {
      ...imp,
      abilities: [{ kind: 'static', subject: 'this', change: { gain: [shrink] } }],
    };
    expect(kindsFor({ oracle_text: `Gloom Imp has "${SHRINK}"` }, card)).toEqual([]);
  });

  it('compares both faces', () => {
    const back = { name: 'Gloom Lord', mana_cost: '', type_line: 'Enchantment', colors: ['R'], oracle_text: '' };
    const both = { name: 'Gloom Imp // Gloom Lord', layout: 'transform', card_faces: [printed, back] };
    const card: CardDefinition = { ...imp, back: { name: 'Gloom Lord', types: ['enchantment'], colors: ['red'] } };
    expect(audit([both], card).ok).toBe(true);
    expect(audit([both], imp)).toMatchObject({ missing: [], characteristicsMatch: 0, ok: false });
  });
});

describe('a pin', () => {
  const reworded = [{ ...printed, oracle_text: printed.oracle_text.replace('gets', 'receives') }];
  const pinned = (): Pins => ({
    'Gloom Imp': { hash: audit(reworded).differences[0]?.hash ?? '', note: 'A synonym.' },
  });

  it('excuses one difference in wording', () => {
    expect(audit(reworded, imp, pinned())).toMatchObject({ textMatch: 0, differences: [{ pinned: true }], ok: true });
  });

  it('stops holding when the definition changes', () => {
    expect(audit(reworded, { ...imp, abilities: ['flying', shrink] }, pinned()).ok).toBe(false);
  });

  it('is kept only for a bundled card, with a note', () => {
    const catalog = loadCatalog();
    for (const [name, { note }] of Object.entries(bundledPins())) {
      expect(catalog.get(name).name).toBe(name);
      expect(note).not.toBe('');
    }
  });
});

describe('the file', () => {
  const auditText = (content: string): Audit => auditFile(scratchFile('cards.json', content), catalogOf([imp]), {});

  it('can be JSON Lines', () => {
    expect(auditText(`${JSON.stringify(printed)}\n\n${JSON.stringify(printed)}\n`)).toMatchObject({
      total: 1,
      ok: true,
    });
  });

  it('can be an MTGJSON set', () => {
    const { name, colors, power, toughness } = printed;
    const card = {
      name,
      colors,
      power,
      toughness,
      manaCost: '{2}{B}',
      type: printed.type_line,
      text: printed.oracle_text,
    };
    expect(audit({ meta: {}, data: { cards: [card], tokens: [{ name: 'Imp' }] } })).toMatchObject({
      total: 1,
      ok: true,
    });
  });

  it.each([
    ['4 Gloom Imp', 'This is not JSON'],
    ['', 'holds no cards'],
    ['[]', 'holds no cards'],
    ['[7]', 'Entry 1 is not a card'],
    ['{ "data": {} }', 'holds no cards'],
    ['[{ "name": "Gloom Imp", "type_line": "Creature", "power": 2 }]', '"power"'],
  ])('is refused with its cause when it holds %j', (content, cause) => {
    expect(() => auditText(content)).toThrow(InputError);
    expect(() => auditText(content)).toThrow(cause);
  });
});
