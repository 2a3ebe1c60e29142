// All that is done with a custom card before the server trusts it.

import { decodeText } from '../../input/decode-text.ts';
import { InputError, type Problem } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import { ratingOf } from '../../limited/rating.ts';
import { presentCard } from '../../protocol/present/face.ts';
import { intricacyOf } from '../../protocol/rules-text.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import { inventedBy, judge } from '../../sets/judge.ts';
import type { Listing, Manuscript } from '../../sets/listing.ts';
import { readSetFile } from '../../sets/read.ts';

/** What is costly to work out from a card. It is stored with the card. */
export interface Proof {
  readonly face: WireCard;
  readonly rating: number;
}

export interface Copy {
  readonly manuscript: Manuscript;
  readonly invented: readonly string[];
}

export type Proven = { readonly definition: CardDefinition; readonly proof: Proof } | { readonly reason: string };
export type Listed =
  { readonly listing: Listing; readonly invented: string[] } | { readonly problems: readonly Problem[] };

export function list(bytes: Uint8Array): Listed {
  const text = decodeText(bytes);
  if (text === null)
    return { problems: [{ message: 'This is not a text file.', hint: 'Save the spreadsheet as CSV.' }] };
  try {
    const listing = readSetFile(text);
    return { listing, invented: inventedBy(listing) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

export function prove({ manuscript, invented }: Copy): Proven {
  const judgement = judge(manuscript, invented);
  if ('reason' in judgement) return judgement;
  const { definition } = judgement;
  const intricacy = intricacyOf(definition);
  if (intricacy !== null) return { reason: intricacy };
  return { definition, proof: { face: presentCard(definition, []), rating: ratingOf(definition) } };
}

/** Its answer shows that the thread has loaded. */
export default function wake(): void {}
