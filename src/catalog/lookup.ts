import { InputError, quote } from '../input/input-error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { CardDefinition } from '../language/card.ts';
import { bundledCards } from './bundled.ts';
import { BUNDLED_FACTS, type CardFacts } from './facts.ts';
import { slugOf } from './names.ts';
import { nearestSlug } from './nearest.ts';
import { importedFacts } from './store/facts.ts';
import type { Store } from './store/store.ts';

export interface Catalog extends CardFacts {
  /** Ignores case, accents and punctuation. A card with two faces is also found as `Front // Back`. */
  find(name: string): CardDefinition | undefined;
  /** Throws an `InputError`, with a suggestion, if there is no such card. */
  get(name: string): CardDefinition;
  /** @internal The name of the card that was probably meant. */
  suggest(name: string): string | undefined;
  /** In order of name. With an import this parses thousands of cards, so call it only when they are needed. */
  all(): readonly CardDefinition[];
  /** @internal As `all`, but each step parses only one card. */
  each(): Iterable<CardDefinition>;
  /** @internal For a name that `find` does not know: why the card is not there, or how to get it. */
  hintFor(name: string): string;
}

/** Gives one card, the same object each time, or says why it turned out not to be playable. */
export type CardSource = () => CardDefinition | string;

const HOW_TO_IMPORT = 'If it is a real card, get it with "manafold cards import --download".';
const NOT_IN_IMPORT = 'No imported file has it. If it is a new card, run "manafold cards import --download".';

/** Of two sources with one slug the later counts, and so does the later store. */
export function catalogOver(entries: Iterable<readonly [string, CardSource]>, stores: readonly Store[] = []): Catalog {
  const sources = new Map(entries);
  const imported = importedFacts(stores);
  let everyCard: readonly CardDefinition[] | undefined;

  function bySlug(slug: string | undefined): CardDefinition | undefined {
    const card = slug === undefined ? undefined : sources.get(slug)?.();
    return typeof card === 'string' ? undefined : card;
  }

  function findByFaces(name: string): CardDefinition | undefined {
    const [front, back, ...more] = name.split(/\/+/).map(slugOf);
    if (back === undefined || more.length > 0) return undefined;
    const card = bySlug(front);
    return card?.back !== undefined && slugOf(card.back.name) === back ? card : undefined;
  }

  /** The slug of the definition that an import made for any of a card's printed names. */
  function importedSlug(name: string): string | undefined {
    const definition = imported.cardNamed(name)?.verdict.definition;
    return definition && slugOf(definition.name);
  }

  const catalog: Catalog = {
    ...(stores.length === 0 ? BUNDLED_FACTS : imported.facts),
    find: (name) => bySlug(slugOf(name)) ?? findByFaces(name) ?? bySlug(importedSlug(name)),
    suggest: (name) => bySlug(nearestSlug(slugOf(name.split('/', 1).join('')), sources.keys()))?.name,
    *each() {
      for (const slug of [...sources.keys()].sort()) {
        const card = bySlug(slug);
        if (card !== undefined) yield card;
      }
    },
    all() {
      everyCard ??= [...catalog.each()];
      return everyCard;
    },
    get(name) {
      const card = catalog.find(name);
      if (card !== undefined) return card;
      if (catalog.refusalOf(name) !== undefined)
        throw new InputError({ message: `${quote(name)} cannot be played.`, hint: catalog.hintFor(name) });
      const hint = `${didYouMean(catalog.suggest(name))} ${catalog.hintFor(name)}`.trim();
      throw new InputError({ message: `Unknown card ${quote(name)}.`, hint });
    },
    storedText(name) {
      const text = imported.facts.storedText(name);
      // It is the text of the stored definition, and another may have taken that one's place.
      return catalog.find(name) === imported.cardNamed(name)?.verdict.definition ? text : undefined;
    },
    refusalOf(name) {
      if (catalog.find(name) !== undefined) return undefined;
      const fault = sources.get(importedSlug(name) ?? slugOf(name))?.();
      return typeof fault === 'string' ? fault : imported.facts.refusalOf(name);
    },
    hintFor(name) {
      const refusal = catalog.refusalOf(name);
      if (refusal !== undefined) return `It is a real card, but it is not supported. ${refusal}`;
      return stores.length === 0 ? HOW_TO_IMPORT : NOT_IN_IMPORT;
    },
  };
  return catalog;
}

export function sourcesOf(cards: readonly CardDefinition[]): [string, CardSource][] {
  return cards.map((card) => [slugOf(card.name), () => card]);
}

/** A catalog of exactly these cards, which are trusted. */
export function catalogOf(cards: readonly CardDefinition[]): Catalog {
  return catalogOver(sourcesOf(cards));
}

/** The bundled cards, and these, which take the place of any of the same name. It does not load the validator. */
export function bundledCatalog(extra: readonly CardDefinition[] = []): Catalog {
  return catalogOver([...bundledCards(), ...sourcesOf(extra)]);
}
