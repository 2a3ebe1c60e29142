// A file's cards put into a set, and what became of each.
import { isDeepStrictEqual } from 'node:util';
import { InputError, quote } from '../input/input-error.ts';
import { isBasicLandName, namesakeIn, withCard } from './edit.ts';
import type { Judgement } from './judge.ts';
import { type Entry, type Listing, type Manuscript, placeIn } from './listing.ts';
import type { CustomSet, SetCard, SetRarity } from './set.ts';

const RARITY_WORDS: readonly (readonly [SetRarity, RegExp])[] = [
  ['common', /^(|c|com|common|l|land|b|basic|basic land)$/],
  ['uncommon', /^(u|uc|unc|uncommon)$/],
  ['rare', /^(r|rare)$/],
  ['mythic', /^(m|mr|mythic|mythic rare|s|special|bonus)$/],
];

export interface Outcome {
  /** As `row 7` or `line 120`. */
  readonly place: string;
  readonly name: string;
  readonly rarity: SetRarity | null;
  /** A card that is `replaced` or `unchanged` had a namesake in the set. What is `skipped` is no card for a set. */
  readonly status: 'accepted' | 'replaced' | 'unchanged' | 'refused' | 'skipped';
  readonly reason?: string;
  /** Of a refused card, so that it can be mended. */
  readonly manuscript?: Manuscript;
}

export interface Imported {
  readonly set: CustomSet;
  /** One for each entry, in order. */
  readonly outcomes: Outcome[];
  readonly notes: string[];
}

function rarityOf(written: string): SetRarity | null {
  return RARITY_WORDS.find(([, words]) => words.test(written.trim().toLowerCase()))?.[0] ?? null;
}

function skipOf({ skip, name }: Entry): string | undefined {
  return skip ?? (isBasicLandName(name) ? 'Every deck may have basic lands already.' : undefined);
}

/** Undefined if the entry's fate does not depend on it. */
export function toJudge(entry: Entry): Manuscript | undefined {
  return skipOf(entry) === undefined && entry.fault === undefined ? entry.manuscript : undefined;
}

function cardOf(entry: Entry, judgement: Judgement | undefined): SetCard {
  const rarity = rarityOf(entry.rarity);
  if (judgement === undefined) throw new InputError(entry.fault ?? 'It was not read.');
  if ('reason' in judgement) throw new InputError(judgement.reason);
  if (rarity === null)
    throw new InputError(`The rarity ${quote(entry.rarity)} is not common, uncommon, rare or mythic.`);
  return { rarity, definition: judgement.definition };
}

/** `judgements` has one member for each entry. A card takes the place of its namesake in the set. */
export function importInto(
  start: CustomSet,
  listing: Listing,
  judgements: readonly (Judgement | undefined)[],
): Imported {
  let set = start;
  const places = new Map<SetCard | undefined, string>();

  function put(card: SetCard, place: string): Outcome['status'] {
    const old = namesakeIn(set, card);
    if (places.has(old)) throw new InputError(`A card of this name stands at ${places.get(old)} already.`);
    const isSame = old !== undefined && isDeepStrictEqual(old, card);
    if (!isSame) set = withCard(set, card, old);
    places.set(isSame ? old : card, place);
    return old === undefined ? 'accepted' : isSame ? 'unchanged' : 'replaced';
  }

  const outcomes = listing.entries.map((entry, index): Outcome => {
    const about = { place: placeIn(listing, entry.at), name: entry.name, rarity: rarityOf(entry.rarity) };
    const reason = skipOf(entry);
    if (reason !== undefined) return { ...about, status: 'skipped', reason };
    try {
      return { ...about, status: put(cardOf(entry, judgements[index]), about.place) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...about, status: 'refused', reason: error.message, manuscript: entry.manuscript };
    }
  });
  const unrated = listing.entries.filter((entry) => entry.rarity.trim() === '' && toJudge(entry) !== undefined).length;
  const note = `A card with no rarity is common, and the file has ${unrated} of those.`;
  return { set, outcomes, notes: [...listing.notes, ...(unrated > 0 ? [note] : [])] };
}
