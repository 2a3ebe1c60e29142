import type { Catalog } from '../../catalog/catalog.ts';
import type { CardDefinition } from '../../language/card.ts';
import { presentCard } from '../../protocol/present/face.ts';
import type { WireCard } from '../../protocol/wire/card.ts';

const faces = new WeakMap<CardDefinition, WireCard>();

/** For a card that was printed on another thread. */
export function rememberFace(card: CardDefinition, face: WireCard): void {
  faces.set(card, face);
}

export function shownCard(card: CardDefinition, catalog: Catalog): WireCard {
  const printings = catalog.printingsOf(card.name).map(({ set, number, rarity }) => ({ set, number, rarity }));
  const shown = { ...(faces.get(card) ?? presentCard(card, [])), printings };
  if (!catalog.isCustom(card.name)) return shown;
  return { ...shown, isCustom: true, back: shown.back && { ...shown.back, isCustom: true } };
}
