// The printings of one file, gathered by name.
import { type Printing, printingKey } from '../printings.ts';
import type { PrintedCard } from './card.ts';
import { type Entry, isCard, type Legalities, NotACard } from './entry.ts';

const MOST_NAMES = 200_000;

/** All that is known of one name. */
export interface KnownCard {
  readonly printed: PrintedCard;
  /** The age of the file that gave the wording and the legalities, as `2018-07-13`. */
  readonly asOf?: string;
  readonly printings: readonly Printing[];
  readonly setCodes: readonly string[];
  /** Every list that is known for it, those in which it is not legal included. */
  readonly legalities: Legalities;
}

interface Gathered {
  best: Entry;
  legalities: Legalities | undefined;
  readonly printings: Map<string, Printing>;
  readonly setCodes: Set<string>;
}

function isBetter(entry: Entry, than: Entry): boolean {
  if (entry.isOddity !== than.isOddity) return than.isOddity;
  return (entry.released ?? '') > (than.released ?? '');
}

function withoutNotLegal(legalities: Legalities): Legalities {
  return Object.fromEntries(Object.entries(legalities).filter(([, legality]) => legality !== 'not_legal'));
}

export class Collection {
  readonly #cards = new Map<string, Gathered>();
  readonly #lists = new Set<string>();
  readonly #today = new Date().toISOString().slice(0, 10);
  #asOf: string | undefined;

  /** A file is no older than any date in it, but for the release dates of previews. */
  noteDate(date: string | undefined): void {
    if (date !== undefined && date <= this.#today && date > (this.#asOf ?? '')) this.#asOf = date;
  }

  add(entry: Entry): void {
    this.noteDate(entry.released);
    if (!isCard(entry.card)) return;
    const card = this.#cards.get(entry.card.name) ?? this.#start(entry);
    const isNewer = isBetter(entry, card.best);
    if (isNewer) card.best = entry;
    for (const printing of entry.printings) card.printings.set(printingKey(printing), printing);
    for (const code of entry.setCodes) card.setCodes.add(code.toLowerCase());
    if (entry.legalities === undefined) return;
    for (const list of Object.keys(entry.legalities)) this.#lists.add(list);
    // A few lists admit only certain printings, and a card is in a list if any printing is.
    const listed = withoutNotLegal(entry.legalities);
    card.legalities = isNewer ? { ...card.legalities, ...listed } : { ...listed, ...card.legalities };
  }

  #start(entry: Entry): Gathered {
    if (this.#cards.size >= MOST_NAMES) throw new NotACard(`it is past the limit of ${MOST_NAMES} names`);
    const card: Gathered = { best: entry, legalities: undefined, printings: new Map(), setCodes: new Set() };
    this.#cards.set(entry.card.name, card);
    return card;
  }

  /** A card that has legalities is not legal in any list that the file names only for others. */
  cards(): KnownCard[] {
    const inNone: Legalities = Object.fromEntries([...this.#lists].sort().map((list) => [list, 'not_legal']));
    return [...this.#cards.values()].map(({ best, legalities, printings, setCodes }) => ({
      printed: best.card,
      asOf: this.#asOf,
      printings: [...printings.values()],
      setCodes: [...setCodes],
      legalities: legalities === undefined ? {} : { ...inNone, ...legalities },
    }));
  }
}

/** Two files' word on one name. The later import's wording and lists win, unless its file is known to be older. */
export function merged(earlier: KnownCard | undefined, later: KnownCard): KnownCard {
  if (earlier === undefined) return later;
  const isOlder = later.asOf !== undefined && earlier.asOf !== undefined && later.asOf < earlier.asOf;
  const [older, newer] = isOlder ? [later, earlier] : [earlier, later];
  const printings = [...older.printings, ...newer.printings];
  return {
    printed: newer.printed,
    asOf: newer.asOf,
    printings: [...new Map(printings.map((printing) => [printingKey(printing), printing])).values()],
    setCodes: [...new Set([...older.setCodes, ...newer.setCodes])],
    legalities: { ...older.legalities, ...newer.legalities },
  };
}
