// A set laid over a catalog. The catalog beneath is shared, and never changed.
import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '../catalog/catalog.ts';
import { catalogOf } from '../catalog/lookup.ts';
import { slugOf } from '../catalog/names.ts';
import type { CardSet, Printing } from '../catalog/printings.ts';
import type { CardDefinition } from '../language/card.ts';
import { BASIC_LAND_TYPES } from '../language/subtypes.ts';
import type { CustomSet } from './set.ts';

function listingOf({ name, code, cards }: CustomSet): CardSet {
  const listed = cards.map(({ rarity, definition }, index) => ({
    number: String(index + 1),
    name: definition.name,
    rarity,
  }));
  return { version: 1, set: code.toLowerCase(), name, cards: listed };
}

/** Both lists are in order of name, and so is the result. Of two namesakes it keeps the one from `own`. */
function* merged(own: readonly CardDefinition[], others: Iterable<CardDefinition>): Generator<CardDefinition> {
  const waiting = own.map((card) => ({ card, slug: slugOf(card.name) })).reverse();
  for (const other of others) {
    const slug = slugOf(other.name);
    let isShadowed = false;
    for (let next = waiting.at(-1); next !== undefined && next.slug <= slug; next = waiting.at(-1)) {
      isShadowed = next.slug === slug;
      waiting.pop();
      yield next.card;
    }
    if (!isShadowed) yield other;
  }
  yield* waiting.reverse().map(({ card }) => card);
}

/**
 * The set's cards, which are trusted, take the place of any of their names. Making it reads no card of `base`.
 * `texts` has the rules text of cards that have been printed already.
 */
export function catalogWith(base: Catalog, set: CustomSet, texts?: ReadonlyMap<CardDefinition, string>): Catalog {
  const definitions = set.cards.map(({ definition }) => definition);
  const own = catalogOf(definitions);
  const listing = listingOf(set);
  const printings = new Map(
    listing.cards.map(({ name, number, rarity }): [string, Printing] => [
      name,
      { set: listing.set, setName: listing.name, number, rarity },
    ]),
  );
  let everyCard: readonly CardDefinition[] | undefined;

  /** Another name for a card beneath, such as one with its back face, leads to what has taken its place. */
  function find(name: string): CardDefinition | undefined {
    const card = own.find(name) ?? base.find(name);
    return card && (own.find(card.name) ?? card);
  }

  function either<T>(ofOwn: (card: CardDefinition) => T, ofBase: (name: string) => T): (name: string) => T {
    return (name) => {
      const card = own.find(name);
      return card === undefined ? ofBase(name) : ofOwn(card);
    };
  }

  return {
    find,
    get: (name) => find(name) ?? (own.suggest(name) === undefined ? base.get(name) : own.get(name)),
    suggest: (name) => own.suggest(name) ?? base.suggest(name),
    each: () => merged(own.all(), base.each()),
    all() {
      everyCard ??= [...merged(own.all(), base.all())];
      return everyCard;
    },
    hintFor: base.hintFor,
    sets: () => [listing, ...base.sets()],
    isCustom: either(() => true, base.isCustom),
    printingsOf: either(({ name }) => [printings.get(name) ?? []].flat(), base.printingsOf),
    setCodesOf: either(() => [listing.set], base.setCodesOf),
    storedText: either((card) => texts?.get(card), base.storedText),
    refusalOf: either(() => undefined, base.refusalOf),
    printedAs: either(() => undefined, base.printedAs),
    // Whoever asks for the set has allowed its cards, so they are as legal as a basic land.
    legalityOf: (name, list) => base.legalityOf(own.find(name) === undefined ? name : BASIC_LAND_TYPES.white, list),
  };
}

/** The set's cards that bear a real card's name, and are not that card. */
export function shadowedBy(set: CustomSet, base: Catalog): string[] {
  const rulesOf = ({ $schema: _, ...rules }: CardDefinition): object => rules;
  return set.cards
    .map(({ definition }) => definition)
    .filter((card) => {
      const real = base.find(card.name);
      if (real === undefined) return base.refusalOf(card.name) !== undefined;
      return !isDeepStrictEqual(rulesOf(real), rulesOf(card));
    })
    .map(({ name }) => name);
}
