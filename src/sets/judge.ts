// The one way from what somebody wrote to a definition that a set may hold.
import { readCard } from '../catalog/import/read-card.ts';
import { tidyCard, tokenTypesIn } from '../catalog/import/tidy-card.ts';
import type { CardDefinition } from '../language/card.ts';
import { CARD_LIMITS } from '../language/limits.ts';
import { validateCard } from '../language/validate.ts';
import type { Listing, Manuscript } from './listing.ts';
import { type CustomSet, SET_LIMITS } from './set.ts';

const MOST_TOLD = 3;

export type Judgement = { readonly definition: CardDefinition } | { readonly reason: string };

/** `invented` are the creature types of the card's set, which its text may name. */
export function judge(manuscript: Manuscript, invented: readonly string[] = []): Judgement {
  if ('typed' in manuscript) {
    const reading = readCard(tidyCard({ ...manuscript.typed, newSubtypes: invented }));
    return 'reason' in reading ? { reason: reading.reason } : { definition: reading.definition };
  }
  const { definition, violations } = validateCard(manuscript.json);
  if (definition === null) {
    const told = violations.slice(0, MOST_TOLD);
    return { reason: told.map(({ violation, path, message }) => `${violation} at ${path}: ${message}`).join(' ') };
  }
  const isTooLarge = Buffer.byteLength(JSON.stringify(definition, null, 2)) >= CARD_LIMITS.fileBytes;
  return isTooLarge ? { reason: `As a file it is larger than ${CARD_LIMITS.fileBytes / 1024} KB.` } : { definition };
}

export function inventedIn({ cards }: CustomSet): string[] {
  return [...new Set(cards.flatMap(({ definition }) => definition.new_subtypes ?? []))];
}

export function inventedBy({ entries }: Listing): string[] {
  const typed = entries.flatMap(({ manuscript }) => (manuscript && 'typed' in manuscript ? [manuscript.typed] : []));
  const bare = typed.map((card) => ({ ...card, faces: card.faces.map((face) => ({ ...face, text: '' })) }));
  const ofCards = bare.flatMap((card) => tidyCard(card).newSubtypes ?? []);
  const ofTokens = typed.flatMap(({ faces }) => faces.flatMap(({ text }) => tokenTypesIn(text)));
  return [...new Set([...ofCards, ...ofTokens])].slice(0, SET_LIMITS.cards);
}
