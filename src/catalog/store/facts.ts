// The facts of imported cards, laid under the bundled ones.
import { BUNDLED_FACTS, type CardFacts } from '../facts.ts';
import { type CardSet, type Printing, printingKey } from '../printings.ts';
import type { ImportedCard } from './format.ts';
import type { Store } from './store.ts';

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

function distinct(printings: readonly Printing[]): Printing[] {
  const seen = new Set<string>();
  return printings.filter((printing) => !seen.has(printingKey(printing)) && seen.add(printingKey(printing)));
}

function setsOf(stores: readonly Store[]): CardSet[] {
  const bundled = BUNDLED_FACTS.sets();
  const sets = new Map<string, { name: string; cards: Map<string, CardSet['cards'][number]> }>();
  for (const { printed, printings } of stores.flatMap((store) => store.all())) {
    for (const { set, setName, number, rarity } of printings) {
      const listing = sets.get(set) ?? { name: setName, cards: new Map() };
      // A file that does not name a set gives its code instead.
      if (setName !== set.toUpperCase()) listing.name = setName;
      listing.cards.set(`${number} ${printed.name}`, { number, name: printed.name, rarity });
      sets.set(set, listing);
    }
  }
  for (const { set } of bundled) sets.delete(set);
  const imported = [...sets].map(([set, { name, cards }]): CardSet => {
    return { version: 1, set, name, cards: [...cards.values()].sort((a, b) => byNumber(a.number, b.number)) };
  });
  return [...bundled, ...imported.sort((a, b) => (a.set < b.set ? -1 : 1))];
}

/** Where stores differ, the later one counts. */
export function importedFacts(stores: readonly Store[]): {
  facts: CardFacts;
  cardNamed(name: string): ImportedCard | undefined;
} {
  const latestFirst = [...stores].reverse();
  const cardsNamed = (name: string): ImportedCard[] => latestFirst.flatMap((store) => store.find(name) ?? []);
  const cardNamed = (name: string): ImportedCard | undefined => cardsNamed(name)[0];
  const isCurrent = (name: string): boolean | undefined => latestFirst.find((store) => store.find(name))?.isCurrent;
  let sets: readonly CardSet[] | undefined;

  const facts: CardFacts = {
    isCustom: BUNDLED_FACTS.isCustom,
    sets() {
      sets ??= setsOf(stores);
      return sets;
    },
    printingsOf: (name) =>
      distinct([...BUNDLED_FACTS.printingsOf(name), ...cardsNamed(name).flatMap(({ printings }) => printings)]),
    setCodesOf: (name) => [
      ...new Set([...BUNDLED_FACTS.setCodesOf(name), ...cardsNamed(name).flatMap(({ setCodes }) => setCodes)]),
    ],
    legalityOf: (name, list) =>
      cardsNamed(name).find(({ legalities }) => Object.hasOwn(legalities, list))?.legalities[list],
    storedText: (name) => (isCurrent(name) ? cardNamed(name)?.verdict.text : undefined),
    refusalOf(name) {
      const reason = cardNamed(name)?.verdict.reason;
      return reason === undefined || isCurrent(name) ? reason : `${reason} This version may read it: import again.`;
    },
    printedAs(name) {
      const printed = cardNamed(name)?.printed;
      const front = printed?.faces[0];
      return printed && front && { name: printed.name, typeLine: front.typeLine, cost: front.cost };
    },
  };
  return { facts, cardNamed };
}
