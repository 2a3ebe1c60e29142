// One state of a set, which never changes, ready to be played with.

import { sumOf } from '../../bots/heuristic/ranking.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import { standardSlots } from '../../limited/booster.ts';
import { rememberRating } from '../../limited/rating.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { SetStamp, SetSummary, SetView } from '../../protocol/wire/sets.ts';
import { catalogWith, shadowedBy } from '../../sets/catalog.ts';
import { inventedIn } from '../../sets/judge.ts';
import { type CustomSet, fingerprintOf } from '../../sets/set.ts';
import { layIndexOver } from '../builder/card-index.ts';
import { type DeckShelf, deckShelf } from '../cards/decks.ts';
import { rememberFace, shownCard } from '../cards/shown-card.ts';
import type { StoredEdition } from '../store/store.ts';
import { parseEdition } from './contents.ts';

const MOST_SHADOWS_NAMED = 20;

export interface Edition {
  /** The fingerprint of its contents. */
  readonly name: string;
  readonly set: CustomSet;
  readonly catalog: Catalog;
  readonly shelf: DeckShelf;
  readonly shadowed: readonly string[];
}

function textOf({ text, back }: WireCard): string {
  return [...text, ...(back?.text ?? [])].map(({ line }) => line).join('\n');
}

export function editionOver(base: Catalog, { edition, body }: StoredEdition): Edition {
  const { set, proofs } = parseEdition(body);
  for (const [card, { face, rating }] of proofs) {
    rememberRating(card, rating);
    rememberFace(card, face);
  }
  const catalog = catalogWith(base, set, new Map([...proofs].map(([card, { face }]) => [card, textOf(face)])));
  layIndexOver(base, catalog, [...proofs.keys()]);
  return { name: edition, set, catalog, shelf: deckShelf(catalog), shadowed: shadowedBy(set, base) };
}

export function stampOf(id: string, { name: edition, set: { name, code }, shadowed }: Edition): SetStamp {
  return { id, edition, name, code, shadows: { count: shadowed.length, names: shadowed.slice(0, MOST_SHADOWS_NAMED) } };
}

export function summaryOf(id: string, edition: Edition): SetSummary {
  const boosterSize = sumOf(standardSlots(new Map()), ({ count }) => count);
  return { ...stampOf(id, edition), size: edition.set.cards.length, boosterSize };
}

export function viewOf(id: string, edition: Edition, isOwner: boolean): SetView {
  const { set, catalog } = edition;
  const cards = set.cards.map((card) => ({
    fingerprint: fingerprintOf(card),
    rarity: card.rarity,
    card: shownCard(card.definition, catalog),
    definition: card.definition,
  }));
  return { ...summaryOf(id, edition), isOwner, cards, newSubtypes: inventedIn(set) };
}
