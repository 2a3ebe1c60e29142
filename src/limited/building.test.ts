import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../catalog/catalog.ts';
import { colorIdentity } from '../decks/color-identity.ts';
import { isBasicLand } from '../decks/lands.ts';
import { boostersIn, sealedPool } from './booster.ts';
import { playBotMatch } from './bot-match.ts';
import { bestCandidate, buildDeck } from './building.ts';
import { startDraft, withAutomaticPicks } from './draft.ts';
import { botPicker, choosePick } from './picking.ts';
import { ratingOf } from './rating.ts';
import { costOf, isCastableIn, isCreature, isLand } from './traits.ts';

const catalog = loadCatalog();
const cardsOf = (names: readonly string[]) => names.map((name) => catalog.get(name));
const [booster] = boostersIn(catalog).filter(({ set }) => set === 'm19');
if (booster === undefined) throw new Error('Core Set 2019 is not offered');

describe('a rating', () => {
  it.each([
    ['Murder', 'Plummet'],
    ['Air Elemental', 'Fire Elemental'],
    ['Luminous Bonds', 'Mighty Leap'],
    ['Walking Corpse', 'Millstone'],
    ['Centaur Courser', 'Omniscience'],
    ['Vivien Reid', 'Bristling Boar'],
    ['Walking Corpse', 'Phylactery Lich'],
  ])('puts %s above %s', (better, worse) => {
    expect(ratingOf(catalog.get(better))).toBeGreaterThan(ratingOf(catalog.get(worse)));
  });

  it('does not depend on the name', () => {
    expect(ratingOf({ ...catalog.get('Murder'), name: 'Kindness' })).toBe(ratingOf(catalog.get('Murder')));
  });
});

describe("a bot's pick", () => {
  const pack = cardsOf(['Forest', 'Centaur Courser', 'Air Elemental']);

  it('is the best card at first', () => {
    expect(choosePick(pack, [])?.name).toBe('Air Elemental');
  });

  it('is a card of its own colours later', () => {
    const picks = cardsOf(Array(6).fill(['Colossal Dreadmaw', 'Murder']).flat());
    expect(choosePick(pack, picks)?.name).toBe('Centaur Courser');
  });
});

describe("a bot's deck", () => {
  const drafted = withAutomaticPicks(startDraft(booster, 'decks'), Array(8).fill(botPicker(catalog))).picks;
  const pools = [...drafted, sealedPool(booster, 'a'), sealedPool(booster, 'b')].map(cardsOf);

  it.each([...pools.keys()])('from pool %i is 40 cards in two colours, with creatures, a curve and lands', (index) => {
    const pool = pools[index] ?? [];
    const deck = buildDeck(pool, catalog);
    const spells = deck.filter((card) => !isLand(card));
    expect(deck).toHaveLength(40);
    expect(spells).toHaveLength(23);
    expect(spells.every((card) => isCastableIn(bestCandidate(pool).colors, card))).toBe(true);
    expect(spells.filter(isCreature).length).toBeGreaterThanOrEqual(10);
    expect(spells.filter((card) => costOf(card) <= 3).length).toBeGreaterThanOrEqual(8);
    expect(new Set(deck.filter(isLand).flatMap(colorIdentity)).size).toBeLessThanOrEqual(2);
    for (const card of deck.filter((each) => !isBasicLand(each)))
      expect(deck.filter((each) => each === card).length).toBeLessThanOrEqual(
        pool.filter((each) => each === card).length,
      );
  });

  it.each([[[]], [['Shock', 'Shock', 'Divination']]])('is still 40 cards from the pool %j', (names) => {
    const deck = buildDeck(cardsOf(names), catalog);
    expect(deck).toHaveLength(40);
    expect(deck.filter((card) => !isLand(card))).toHaveLength(names.length);
  });

  it('wins a match against lands alone, in as few games as it can', () => {
    const decks = [buildDeck([], catalog), buildDeck(pools[0] ?? [], catalog)];
    expect(playBotMatch({ decks, bestOf: 1, seed: 'a' })).toEqual({ winner: 1, wins: [0, 1], draws: 0 });
    expect(playBotMatch({ decks, bestOf: 3, seed: 'a' })).toEqual({ winner: 1, wins: [0, 2], draws: 0 });
  });
});
