import { describe, expect, it } from 'vitest';
import { catalogOf, loadCatalog } from '../catalog/catalog.ts';
import { bundledSets, type CardSet, type Rarity } from '../catalog/printings.ts';
import { basicLands } from '../decks/basic-lands.ts';
import type { CardDefinition } from '../language/card.ts';
import { type Booster, boosterOf, boostersIn, openBooster, SMALLEST_SET, sealedPool } from './booster.ts';
import { parseBoosterFile } from './booster-file.ts';

const catalog = loadCatalog();
const PACKS = 2000;

function setOf(code: string): CardSet {
  const set = bundledSets().find((each) => each.set === code);
  if (set === undefined) throw new Error(`No set ${code}`);
  return set;
}

/** A catalog with a stand-in for each card of the set. */
function standIns(cards: CardSet['cards']) {
  const blank = (name: string): CardDefinition => ({ version: 1, name, cost: '{1}', types: ['artifact'] });
  return catalogOf([...cards.map(({ name }) => blank(name)), ...basicLands(catalog)]);
}

function packsOf(booster: Booster | null, { cards }: CardSet) {
  if (booster === null) throw new Error('The set is not offered');
  const printed = new Map([...cards].reverse().map((card) => [card.name, card]));
  return Array.from({ length: PACKS }, (_, seed) =>
    openBooster(booster, `${seed}`).map((name) => ({ name, ...printed.get(name) })),
  );
}

function invented(counts: Partial<Record<Rarity, number>>): CardSet {
  const cards = (['common', 'uncommon', 'rare', 'mythic'] as const).flatMap((rarity) =>
    Array.from({ length: counts[rarity] ?? 0 }, (_, index) => ({ number: '', name: `${rarity} ${index}`, rarity })),
  );
  return { version: 1, set: 'own', name: 'My set', cards };
}

describe('a booster of Core Set 2019', () => {
  const set = setOf('m19');
  const packs = packsOf(boosterOf(set, catalog), set);

  it('holds a rare or mythic, three uncommons, ten commons and a land, all different', () => {
    for (const pack of packs) {
      expect(pack.map(({ rarity }) => rarity?.[0]).join('')).toMatch(/^[rm]u{3}c{11}$/);
      expect(pack.slice(4).findIndex(({ name }) => catalog.get(name).types.includes('land'))).toBe(10);
      expect(new Set(pack.map(({ name }) => name)).size).toBe(15);
    }
  });

  it('can hold every card numbered 1 to 280, and no other', () => {
    const inBoosters = set.cards.filter(({ number }) => Number(number) <= 280).map(({ name }) => name);
    expect(new Set(packs.flat().map(({ name }) => name))).toEqual(new Set(inBoosters));
  });

  it('follows the odds of its slots', () => {
    expect(packs.filter(([first]) => first?.rarity === 'mythic').length / PACKS).toBeCloseTo(16 / 122, 1.5);
    expect(packs.filter((pack) => Number(pack[14]?.number) < 261).length / PACKS).toBeCloseTo(5 / 12, 1.2);
  });

  it('depends on its seed alone, and a sealed pool is six of them', () => {
    const [booster] = boostersIn(catalog).filter((each) => each.set === 'm19');
    if (booster === undefined) throw new Error('The set is not offered');
    expect(sealedPool(booster, 'a')).toHaveLength(90);
    expect(sealedPool(booster, 'a')).toEqual(sealedPool(booster, 'a'));
    expect(sealedPool(booster, 'a')).not.toEqual(sealedPool(booster, 'b'));
  });
});

describe('Foundations', () => {
  const set = setOf('fdn');
  const inBoosters = set.cards.filter(({ number }) => Number(number) <= 291);

  it('is offered once the cards numbered 1 to 291 are there, and not with one missing', () => {
    expect(boosterOf(set, standIns(inBoosters.slice(1)))).toBeNull();
    const packs = packsOf(boosterOf(set, standIns(inBoosters)), set);
    expect(new Set(packs.flat().map(({ name }) => name))).toEqual(new Set(inBoosters.map(({ name }) => name)));
    for (const pack of packs) expect(pack.map(({ rarity }) => rarity?.[0]).join('')).toMatch(/^[rm]..u{3}c{8}$/);
    expect(new Set(packs.map((pack) => pack[13]?.name)).size).toBe(15);
  });
});

describe('the default booster', () => {
  it('holds a rare, three uncommons and eleven commons, and no basic land', () => {
    const own = invented({ common: 40, uncommon: 20, rare: 10, mythic: 5 });
    const set = { ...own, cards: [...own.cards, { number: '', name: 'Forest', rarity: 'common' as const }] };
    const packs = packsOf(boosterOf(set, standIns(own.cards)), set);
    for (const pack of packs) expect(pack.map(({ name }) => name[0]).join('')).toMatch(/^[rm]u{3}c{11}$/);
    expect(packs.filter(([first]) => first?.rarity === 'mythic').length / PACKS).toBeCloseTo(1 / 5, 1.3);
  });

  it('is still fifteen different cards when a rarity is missing or short', () => {
    const set = invented({ common: 4, uncommon: SMALLEST_SET - 4 });
    for (const pack of packsOf(boosterOf(set, standIns(set.cards)), set))
      expect(new Set(pack.map(({ name }) => name)).size).toBe(15);
  });

  it('is not made for a set that is too small or incomplete', () => {
    const small = invented({ common: SMALLEST_SET - 1 });
    const large = invented({ common: 100 });
    expect(boosterOf(small, standIns(small.cards))).toBeNull();
    expect(boosterOf(large, standIns(large.cards.slice(1)))).toBeNull();
  });
});

describe('a booster file', () => {
  const file = { version: 1, set: 'own', numbers: [1, 9], sheets: [{ name: 'all' }] };

  it.each([
    [{ count: 1, odds: { rare: 1 } }, 'own.json: There is no sheet "rare".'],
    [{ count: 0, odds: { all: 1 } }, 'own.json: slots.0.count'],
    [{ count: 1, odds: {} }, 'Name a sheet'],
  ])('is refused with its cause: %j', (slot, cause) => {
    expect(() => parseBoosterFile({ ...file, slots: [slot] }, 'own.json')).toThrow(cause);
  });
});
