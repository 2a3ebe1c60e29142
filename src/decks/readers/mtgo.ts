import type { Problem } from '../../input/input-error.ts';
import { type DeckEntry, type DeckList, listOf } from '../deck-list.ts';
import { cardElement, type XmlElement } from './xml.ts';

/** The bit of `Annotation` that a commander has. */
export const COMMANDER_BIT = 1 << 24;

function readCards(element: XmlElement): DeckEntry | Problem {
  const { attributes, line } = element;
  const sideboard = attributes.get('sideboard')?.trim() ?? 'false';
  if (/^(false|0)$/i.test(sideboard)) return cardElement(element, 'quantity', 'main');
  if (!/^(true|1)$/i.test(sideboard)) return { line, message: 'Sideboard is neither "true" nor "false".' };
  const isCommander = (Number(attributes.get('annotation')) & COMMANDER_BIT) !== 0;
  return cardElement(element, 'quantity', isCommander ? 'commander' : 'sideboard');
}

export function readDek(elements: readonly XmlElement[]): DeckList {
  return listOf(elements.filter(({ name }) => name === 'cards').map(readCards));
}
