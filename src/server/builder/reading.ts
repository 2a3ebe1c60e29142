import type { Catalog } from '../../catalog/catalog.ts';
import { slugOf } from '../../catalog/names.ts';
import { countOf } from '../../decks/deck-list.ts';
import { loadFormat } from '../../decks/formats.ts';
import type { SourcedList } from '../../decks/read.ts';
import { isLikeCommander } from '../../decks/readers/commander.ts';
import { lookUpList } from '../../decks/resolve.ts';
import { type Tally, tallyOf } from '../../decks/tally.ts';
import { InputError, quote } from '../../input/input-error.ts';
import { deckCardsSchema, type Reading } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { verdictOn } from './verdict.ts';

function likelyFormat(list: SourcedList, { main, commander }: Tally): string {
  if (commander.length > 0 || isLikeCommander(list)) return 'commander';
  return countOf(main) >= loadFormat('constructed').deck.least ? 'constructed' : 'casual';
}

/** A list from which no card can be read is an `InputError`. */
export async function readingOf(list: SourcedList, formatName: string | undefined, catalog: Catalog): Promise<Reading> {
  const { name, entries, problems, notes } = lookUpList(list, catalog);
  const tally = tallyOf(entries);
  const { data: deck, error } = deckCardsSchema.safeParse(tally);
  if (error !== undefined) throw new InputError(`${error.issues[0]?.message}.`);
  if (Object.values(deck).flat().length === 0) throw new InputError(problems);
  const format = loadFormat(formatName ?? likelyFormat(list, tally));
  const verdict = await verdictOn(deck, format, catalog);
  const lines = new Map(entries.toReversed().map((entry) => [slugOf(entry.name), entry.line]));
  const companions = tally.companion.map((card) => ({
    message: `${quote(card.name)} is in the sideboard, and is not marked there as the companion.`,
  }));
  return {
    ...verdict,
    name: name?.slice(0, WIRE_LIMITS.deckNameLength) ?? null,
    source: list.source,
    format: format.name,
    deck,
    missing: verdict.missing.map((card) => ({ ...card, line: lines.get(slugOf(card.name)) ?? 1 })),
    problems: [...problems],
    notes: [...notes, ...companions],
  };
}
