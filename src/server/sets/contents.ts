// A set as it is stored: with the proof of each card, so that no card is read or printed twice.

import type { CardDefinition } from '../../language/card.ts';
import { currentCard } from '../../language/validate.ts';
import { Versioned } from '../../language/versioned.ts';
import { type CustomSet, fingerprintOf } from '../../sets/set.ts';
import { readable } from '../refusal.ts';
import type { StoredEdition } from '../store/store.ts';
import type { Proof } from './press-worker.ts';

export interface Contents {
  readonly set: CustomSet;
  /** Of every card in the set, and perhaps of others. */
  readonly proofs: ReadonlyMap<CardDefinition, Proof>;
}

interface Body {
  readonly set: CustomSet;
  readonly proofs: readonly Proof[];
}

export const EDITION = new Versioned<Body>({ noun: 'set', fields: ['set', 'proofs'], steps: [], holdsLanguage: true });

function proofOf(card: CardDefinition, { proofs }: Contents): Proof {
  const proof = proofs.get(card);
  if (proof === undefined) throw new Error('A card is in a set without its proof.');
  return proof;
}

export function makeEdition(contents: Contents): StoredEdition {
  const { set } = contents;
  const body: Body = { set, proofs: set.cards.map(({ definition }) => proofOf(definition, contents)) };
  return { edition: fingerprintOf(set), body: EDITION.make(body) };
}

function parseBody(text: string): Body {
  const { set, proofs } = EDITION.parse(text);
  const cards = set.cards.map((card) => ({ ...card, definition: currentCard(card.definition) }));
  return { set: { ...set, cards }, proofs };
}

export function parseEdition(text: string): Contents {
  const { set, proofs } = readable(() => parseBody(text));
  const pairs = set.cards.flatMap(({ definition }, index) => {
    const proof = proofs[index];
    return proof === undefined ? [] : [[definition, proof] as const];
  });
  return { set, proofs: new Map(pairs) };
}
