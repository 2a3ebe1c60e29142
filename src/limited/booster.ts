// A set's booster with its sheets filled in, and the opening of one.
import { createHash } from 'node:crypto';
import { Dice } from '../bots/dice.ts';
import { sumOf } from '../bots/heuristic/ranking.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { CardSet } from '../catalog/printings.ts';
import { basicLands } from '../decks/basic-lands.ts';
import { isBasicLand } from '../decks/lands.ts';
import { COLORS } from '../language/vocabulary.ts';
import { type BoosterFile, bundledBoosterFiles, type Range, type Slot } from './booster-file.ts';

/** A set with fewer different cards has no default booster. */
export const SMALLEST_SET = 45;
const SEALED_BOOSTERS = 6;

export interface Booster {
  readonly set: string;
  readonly name: string;
  /** The names on each sheet, once each. */
  readonly sheets: ReadonlyMap<string, readonly string[]>;
  readonly slots: readonly Slot[];
}

type Printed = CardSet['cards'][number];

function isWithin({ number }: Printed, range: Range | undefined): boolean {
  return range === undefined || (Number(number) >= range[0] && Number(number) <= range[1]);
}

/** Null unless the catalog has every card. A card whose sheet is undefined is left out. */
function sheetsOf(
  cards: readonly Printed[],
  catalog: Catalog,
  sheetOf: (card: Printed) => string | undefined,
): Booster['sheets'] | null {
  const sheets = new Map<string, string[]>();
  for (const card of cards) {
    const sheet = sheetOf(card);
    if (sheet === undefined) continue;
    const name = catalog.find(card.name)?.name;
    if (name === undefined) return null;
    const names = sheets.get(sheet) ?? [];
    if (!names.includes(name)) sheets.set(sheet, [...names, name]);
  }
  return sheets;
}

function described({ set, name, cards }: CardSet, file: BoosterFile, catalog: Catalog): Booster | null {
  const sheets = sheetsOf(
    cards.filter((card) => isWithin(card, file.numbers)),
    catalog,
    (card) =>
      file.sheets.find(({ numbers, rarity = card.rarity }) => isWithin(card, numbers) && rarity === card.rarity)?.name,
  );
  const isFilled = file.slots.every(({ odds }) => Object.keys(odds).every((sheet) => sheets?.has(sheet)));
  return sheets !== null && isFilled ? { set, name, sheets, slots: file.slots } : null;
}

/** One rare, three uncommons and eleven commons. Each mythic is half as likely as each rare. */
export function standardSlots(sheets: Booster['sheets']): Slot[] {
  const sizeOf = (sheet: string): number => sheets.get(sheet)?.length ?? 0;
  const mythic = sizeOf('mythic');
  return [
    { count: 1, odds: mythic === 0 ? { rare: 1 } : { rare: 2 * sizeOf('rare'), mythic } },
    { count: 3, odds: { uncommon: 1 } },
    { count: 11, odds: { common: 1 } },
  ];
}

function standard({ set, name, cards }: CardSet, catalog: Catalog): Booster | null {
  const sheets = sheetsOf(cards, catalog, (card) => {
    const definition = catalog.find(card.name);
    if (definition !== undefined && isBasicLand(definition)) return undefined;
    return card.rarity === 'special' ? 'mythic' : card.rarity;
  });
  if (sheets === null || new Set([...sheets.values()].flat()).size < SMALLEST_SET) return null;
  return { set, name, sheets, slots: standardSlots(sheets) };
}

/** Null unless the catalog has every card that the boosters hold, and the basic lands to play them with. */
export function boosterOf(set: CardSet, catalog: Catalog): Booster | null {
  if (basicLands(catalog).length < COLORS.length) return null;
  const file = bundledBoosterFiles().find((each) => each.set === set.set);
  return file === undefined ? standard(set, catalog) : described(set, file, catalog);
}

export function boostersIn(catalog: Catalog): Booster[] {
  return catalog.sets().flatMap((set) => boosterOf(set, catalog) ?? []);
}

export function boosterSize({ slots }: Booster): number {
  return sumOf(slots, ({ count }) => count);
}

function sheetBy(odds: Slot['odds'], dice: Dice): string {
  let roll = dice.below(sumOf(Object.values(odds), (weight) => weight));
  for (const [sheet, weight] of Object.entries(odds)) {
    if (roll < weight) return sheet;
    roll -= weight;
  }
  return '';
}

/** When a small set's sheet runs out, any other card stands in. No card comes twice until the whole set has come. */
export function openBooster({ sheets, slots }: Booster, seed: string): string[] {
  // The hash keeps one pack from telling anything of another.
  const dice = new Dice(createHash('sha256').update(seed).digest('hex'));
  const pack: string[] = [];
  const isNew = (name: string): boolean => !pack.includes(name);
  const standIns = (sheet: readonly string[]): readonly string[] => {
    const every = [...sheets.values()].flat();
    return [every.filter(isNew), sheet].find((cards) => cards.length > 0) ?? every;
  };
  for (const { count, odds } of slots) {
    for (let dealt = 0; dealt < count; dealt++) {
      const sheet = sheets.get(sheetBy(odds, dice)) ?? [];
      const fresh = sheet.filter(isNew);
      const cards = fresh.length > 0 ? fresh : standIns(sheet);
      pack.push(...dice.sample(cards, 1));
    }
  }
  return pack;
}

export function sealedPool(booster: Booster, seed: string): string[] {
  return Array.from({ length: SEALED_BOOSTERS }, (_, index) => openBooster(booster, `${seed}/${index}`)).flat();
}
