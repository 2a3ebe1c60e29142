// What a file says of a set, before any of its cards has been read.
import type { PrintedCard } from '../catalog/printed/card.ts';

/** A card as a person wrote it: in words, or as JSON that may be a definition. */
export type Manuscript = { readonly typed: PrintedCard } | { readonly json: unknown };

export interface Entry {
  /** Its row or line, from 1. */
  readonly at: number;
  readonly name: string;
  /** As written. */
  readonly rarity: string;
  readonly manuscript?: Manuscript;
  /** Why it is not worth reading. */
  readonly fault?: string;
  /** Why it is no card for a set, as a token is not. */
  readonly skip?: string;
}

export interface Listing {
  readonly form: 'json' | 'cockatrice' | 'csv' | 'text';
  readonly name?: string;
  readonly code?: string;
  readonly entries: readonly Entry[];
  /** What else was in the file, and is not used. */
  readonly notes: readonly string[];
}

export function placeIn({ form }: Pick<Listing, 'form'>, at: number): string {
  return `${form === 'csv' ? 'row' : 'line'} ${at}`;
}
