import type { CardDefinition } from '../language/card.ts';
import { InputError, quote } from '../language/input-error.ts';
import { didYouMean, suggest } from '../language/suggest.ts';
import { bundledCards, type CardSource } from './bundled.ts';
import { BUNDLED_FACTS, type CardFacts } from './facts.ts';
import { slugOf } from './names.ts';

export interface Catalog extends CardFacts {
  /** Ignores case, accents and punctuation. A card with two faces is also found as `Front // Back`. */
  find(name: string): CardDefinition | undefined;
  /** Throws an `InputError`, with a suggestion, if there is no such card. */
  get(name: string): CardDefinition;
  /** The name of the card that was probably meant. */
  suggest(name: string): string | undefined;
  /** For a name that `find` does not know: why the card is not there, or how to get it. */
  hintFor(name: string): string;
  /** In order of name. With an import this parses thousands of cards, so call it only when they are needed. */
  all(): readonly CardDefinition[];
}

function catalogOver(sources: ReadonlyMap<string, CardSource>): Catalog {
  const bySlug = (slug: string | undefined): CardDefinition | undefined =>
    slug === undefined ? undefined : sources.get(slug)?.();

  function findByFaces(name: string): CardDefinition | undefined {
    const [front, back, ...more] = name.split(/\/+/).map(slugOf);
    if (back === undefined || more.length > 0) return undefined;
    const card = bySlug(front);
    return card?.back !== undefined && slugOf(card.back.name) === back ? card : undefined;
  }

  const catalog: Catalog = {
    ...BUNDLED_FACTS,
    hintFor: () => 'If it is a real card, get it with "manafold cards import --download".',
    find: (name) => bySlug(slugOf(name)) ?? findByFaces(name),
    suggest: (name) => bySlug(suggest(slugOf(name.split('/', 1).join('')), sources.keys()))?.name,
    all: () => [...sources].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, source]) => source()),
    get(name) {
      const card = catalog.find(name);
      if (card !== undefined) return card;
      throw new InputError({ message: `Unknown card ${quote(name)}.`, hint: didYouMean(catalog.suggest(name)) });
    },
  };
  return catalog;
}

function sourcesOf(cards: readonly CardDefinition[]): [string, CardSource][] {
  return cards.map((card) => [slugOf(card.name), () => card]);
}

/** A catalog of exactly these cards, which are trusted. */
export function catalogOf(cards: readonly CardDefinition[]): Catalog {
  return catalogOver(new Map(sourcesOf(cards)));
}

/** The bundled cards, and these, which take the place of any of the same name. It does not load the validator. */
export function bundledCatalog(extra: readonly CardDefinition[] = []): Catalog {
  return catalogOver(new Map([...bundledCards(), ...sourcesOf(extra)]));
}
