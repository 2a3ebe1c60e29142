// Which objects are not the catalog's cards, whatever their names say.
import type { ObjectView } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { CardLookup } from './face.ts';

/** A restored game holds its own copies of definitions, so they are compared once, by content. */
const comparisons = new WeakMap<CardDefinition, { readonly listed: CardDefinition; readonly isSame: boolean }>();

function isListed(card: CardDefinition, cardNamed: CardLookup): boolean {
  const listed = cardNamed(card.name);
  if (listed === undefined || listed === card) return listed === card;
  const known = comparisons.get(card);
  if (known?.listed === listed) return known.isSame;
  const isSame = JSON.stringify(card) === JSON.stringify(listed);
  comparisons.set(card, { listed, isSame });
  return isSame;
}

function namesOn(card: CardDefinition | null): string[] {
  return card === null ? [] : [card.name, ...(card.back ? [card.back.name] : [])];
}

/** Tells whether an object is a custom card, or may be a copy of one. */
export function customAmong(objects: readonly ObjectView[], cardNamed: CardLookup): (object: ObjectView) => boolean {
  const custom = new Set<CardDefinition>();
  for (const { definition } of objects)
    if (definition !== null && !isListed(definition, cardNamed)) custom.add(definition);
  if (custom.size === 0) return () => false;
  const names = new Set([...custom].flatMap(namesOn));
  return ({ name, definition }) =>
    (definition !== null && custom.has(definition)) || (names.has(name) && !namesOn(definition).includes(name));
}
