// Where keywords work, which decides what can be given them.

import type { KeywordName } from '../vocabulary.ts';
import { CASTING_KEYWORDS } from '../vocabulary.ts';

/** These work in a hand, in a graveyard or as the card is cast, so giving them to a permanent does nothing. */
const OF_CARDS: readonly KeywordName[] = [
  ...CASTING_KEYWORDS,
  ...(['affinity', 'aftermath', 'bargain', 'cascade', 'convoke', 'cycling', 'delve', 'disguise', 'dredge'] as const),
  ...(['embalm', 'eternalize', 'flashback', 'improvise', 'jump-start', 'madness', 'megamorph', 'morph'] as const),
  ...([
    'ninjutsu',
    'partner',
    'plot',
    'rebound',
    'retrace',
    'scavenge',
    'split second',
    'storm',
    'transmute',
    'unearth',
  ] as const),
];

/** What an effect can give to a card in a graveyard. */
export const GRAVEYARD_KEYWORDS: readonly KeywordName[] = [
  'flashback',
  'jump-start',
  'retrace',
  'unearth',
  'scavenge',
  'embalm',
  'eternalize',
];

export function isOfCards(name: KeywordName): boolean {
  return OF_CARDS.includes(name);
}
