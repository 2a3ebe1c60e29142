import type { Problem } from '../input/input-error.ts';

export const DECK_LIMITS = {
  fileBytes: 5 * 1024 * 1024,
  lines: 20_000,
  /** Characters in a line that is not a comment. */
  lineLength: 500,
  /** In all sections together. */
  cards: 10_000,
} as const;

/** `outside` is what a list mentions without playing it: cards being considered, and tokens. */
export type Section = 'main' | 'sideboard' | 'commander' | 'companion' | 'outside';

export interface DeckEntry {
  readonly name: string;
  readonly count: number;
  readonly section: Section;
  readonly line: number;
  /** The name with the number that was taken for its count, since some names begin or end with one. */
  readonly uncounted?: string;
  /** All that follows the count, if that is more than `name`. A name may end in what looks like a set code or a tag. */
  readonly verbatim?: string;
  /** Its line has no count, so it may be a remark. */
  readonly isBare?: boolean;
  /** The whole line, if it stands where a title would. It is one unless it names a card. */
  readonly title?: string;
}

/** What a deck file says, in any format, before its names are looked up. */
export interface DeckList {
  readonly name?: string;
  readonly about?: string;
  readonly entries: readonly DeckEntry[];
  /** What could not be read. */
  readonly problems: readonly Problem[];
  /** What was read in one of two possible ways, which the user should hear of. */
  readonly notes: readonly Problem[];
}

export function countOf(entries: readonly { readonly count: number }[]): number {
  return entries.reduce((total, entry) => total + entry.count, 0);
}

/** A file of which nothing is read. */
export function refusal(problem: Problem): DeckList {
  return { entries: [], problems: [problem], notes: [] };
}

/** A name on one line, without the invisible characters that pasting brings along. */
export function tidied(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** A list from what each of its rows turned out to be. */
export function listOf(rows: readonly (DeckEntry | Problem)[]): DeckList {
  return {
    entries: rows.filter((row) => 'count' in row),
    problems: rows.filter((row) => 'message' in row),
    notes: [],
  };
}
