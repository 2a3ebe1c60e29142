// Cockatrice's card database. Version 4 puts in <prop> what version 3 has in <card> itself.
import { tidied } from '../../decks/deck-list.ts';
import { parseXml, type XmlElement } from '../../decks/readers/xml.ts';
import { InputError } from '../../input/input-error.ts';
import type { Entry, Listing } from '../listing.ts';
import { entryOf, type Fields } from './fields.ts';

interface Item {
  readonly line: number;
  readonly parts: XmlElement[];
}

function itemsOf(elements: readonly XmlElement[], kind: 'card' | 'set'): Item[] {
  const items = new Map<XmlElement | undefined, Item>();
  for (const element of elements) {
    const { name, parent, line } = element;
    if (name === kind && parent?.name === `${kind}s`) items.set(element, { line, parts: [] });
    else items.get(parent?.name === 'prop' ? parent.parent : parent)?.parts.push(element);
  }
  return [...items.values()];
}

function textOf(item: Item | undefined, ...names: string[]): string {
  const parts = item?.parts.filter(({ name }) => names.includes(name)) ?? [];
  return parts.map(({ text }) => text.trim()).join(' ');
}

function fieldsOf(card: Item): Fields {
  return {
    name: textOf(card, 'name'),
    cost: textOf(card, 'manacost'),
    typeLine: textOf(card, 'type') || textOf(card, 'maintype'),
    text: textOf(card, 'text'),
    size: textOf(card, 'pt'),
    loyalty: textOf(card, 'loyalty'),
    colors: textOf(card, 'colors', 'color'),
    layout: textOf(card, 'layout'),
  };
}

const isToken = (card: Item): boolean => /^(1|true)$/i.test(textOf(card, 'token'));

/** Each side of a double-faced card is a <card>, attached to the other. */
function backsOf(cards: readonly Item[]): Map<Item, Item> {
  const byName = new Map(cards.filter((card) => !isToken(card)).map((card) => [textOf(card, 'name'), card]));
  const backs = new Map<Item, Item>();
  const taken = new Set<Item>();
  for (const card of byName.values()) {
    if (textOf(card, 'side') === 'back' || taken.has(card)) continue;
    const back = card.parts
      .filter(({ name, attributes }) => name === 'related' && attributes.has('attach'))
      .map(({ text }) => byName.get(text.trim()))
      .find((other) => other !== undefined && other !== card && !taken.has(other) && textOf(other, 'side') !== 'front');
    if (back === undefined) continue;
    backs.set(card, back);
    taken.add(card).add(back);
  }
  return backs;
}

function readCard(card: Item, back: Item | undefined): Entry {
  const printing = card.parts.find(({ name }) => name === 'set');
  const rarity = printing?.attributes.get('rarity') ?? textOf(card, 'rarity');
  const sides = back === undefined ? [] : [fieldsOf(back)];
  const entry = entryOf(card.line, isToken(card) ? 'token' : tidied(rarity), [fieldsOf(card), ...sides]);
  return textOf(card, 'side') === 'back'
    ? { ...entry, fault: 'It is a back face, and no card is attached to it.' }
    : entry;
}

export function readCockatriceSet(text: string): Listing {
  const { elements, problem } = parseXml(text, 'set');
  if (problem !== undefined) throw new InputError(problem);
  const root = elements[0]?.name;
  if (root !== 'cockatrice_carddatabase') {
    const message = root === 'cockatrice_deck' ? 'This is a deck, and not a set.' : 'This XML is not a Cockatrice set.';
    throw new InputError({ message, hint: 'A set starts with <cockatrice_carddatabase>.' });
  }
  const [sets, cards] = [itemsOf(elements, 'set'), itemsOf(elements, 'card')];
  const backs = backsOf(cards);
  const joined = new Set(backs.values());
  return {
    form: 'cockatrice',
    name: textOf(sets[0], 'longname') || undefined,
    code: textOf(sets[0], 'name') || undefined,
    entries: cards.filter((card) => !joined.has(card)).map((card) => readCard(card, backs.get(card))),
    notes: sets.length > 1 ? [`The file has ${sets.length} sets, and their cards are read as one.`] : [],
  };
}
