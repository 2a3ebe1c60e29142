// Finds the cards in Scryfall's or MTGJSON's JSON as it arrives, and keeps no more of it than one card or one set.
import { JSONParser, type ParsedElementInfo, TokenType } from '@streamparser/json';
import { InputError } from '../../input/input-error.ts';
import { isRecord } from '../../language/nodes.ts';
import { Collection, type KnownCard } from './collection.ts';
import { type Entry, NotACard, optionalDate } from './entry.ts';
import { fromMtgjson } from './mtgjson.ts';
import { fromScryfall } from './scryfall.ts';

const FORMATS = 'Give a Scryfall array or JSON Lines file, or an MTGJSON set, AllPrintings or AtomicCards file.';

const DEEPEST = 64;
const LARGEST_ENTRY_MB = 128;
/** Most of MTGJSON's bulk, and none of it needed. */
const UNUSED: ReadonlySet<unknown> = new Set(['foreignData', 'rulings', 'purchaseUrls', 'identifiers', 'booster']);

export class CardFileParser {
  readonly #file: string;
  // With an empty separator one value may follow another, as they do in JSON Lines.
  readonly #json = new JSONParser({ separator: '' });
  readonly #collection = new Collection();
  #line = 1;
  #depth = 0;
  #entries = 0;
  /** Characters since the last entry ended. */
  #held = 0;

  constructor(file: string) {
    this.#file = file;
    this.#json.onValue = (element) => this.#take(element);
    this.#json.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.#depth++;
      else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#depth--;
      if (this.#depth > DEEPEST) throw this.fault(`It is nested more than ${DEEPEST} levels deep.`);
    };
  }

  /** An error at the place that has been reached. */
  fault(message: string, hint = FORMATS): InputError {
    return new InputError({ file: this.#file, line: this.#line, message, hint });
  }

  /** Where that is, for a file that is all on one line. */
  get progress(): string {
    return this.#entries === 0 ? 'before its first entry ends' : `after entry ${this.#entries}`;
  }

  write(text: string): void {
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf('\n', start) + 1 || text.length;
      this.#held += end - start;
      this.#feed(text.slice(start, end));
      if (this.#held > LARGEST_ENTRY_MB * 1024 * 1024)
        throw this.fault(`An entry is larger than the limit of ${LARGEST_ENTRY_MB} MB.`);
      if (text[end - 1] === '\n') this.#line++;
      start = end;
    }
  }

  end(): KnownCard[] {
    if (this.#depth > 0) throw this.fault(`The file is cut short ${this.progress}.`, 'Download it again.');
    this.#feed('\n');
    try {
      this.#json.end();
    } catch {
      throw this.fault(`This is not JSON, ${this.progress}.`);
    }
    const cards = this.#collection.cards();
    if (cards.length > 0) return cards;
    throw new InputError({ file: this.#file, message: 'This file holds no cards.', hint: FORMATS });
  }

  #feed(text: string): void {
    try {
      this.#json.write(text);
    } catch (error) {
      if (error instanceof InputError || !(error instanceof Error)) throw error;
      // The parser's own position counts from the start of a piece.
      const cause = /^Unexpected (?:"(.)"|\w+ \((.{1,40}?)\))/s.exec(error.message);
      const found =
        cause === null ? '' : `: ${JSON.stringify(cause[1] ?? cause[2]?.replace(/^"|"$/g, ''))} is out of place`;
      throw this.fault(`This is not JSON, ${this.progress}${found}.`);
    }
  }

  #take({ value, key, parent, stack }: ParsedElementInfo): void {
    const isTaken = stack.length > 2 ? UNUSED.has(key) : this.#read(value, key, stack.length, stack[1]?.key);
    if (!isTaken || parent === undefined || key === undefined) return;
    if (Array.isArray(parent)) parent.pop();
    else parent[key] = null;
  }

  /** Reads a value near the top of the document, if its place there says that it holds cards. */
  #read(value: unknown, key: unknown, depth: number, parentKey: unknown): boolean {
    const isListed = typeof key === 'number' && (depth === 1 || parentKey === 'data');
    const isWrapper = Array.isArray(value) || (isRecord(value) && 'data' in value);
    if (depth === 0 && typeof value !== 'object') throw this.fault('This is not JSON that holds cards.');
    if (isListed || (depth === 0 && !isWrapper)) return this.#add(() => [fromScryfall(value)], 'a card');
    const isSet = isRecord(value) && 'cards' in value;
    if (depth === 1 && key === 'meta' && isRecord(value))
      this.#collection.noteDate(optionalDate.safeParse(value.date).data);
    if (isSet && (depth === 1 ? key : parentKey) === 'data') return this.#add(() => fromMtgjson(value), 'a set');
    // AtomicCards lists the faces under each name. The lists of a single set have other things in them.
    const isAtomic = Array.isArray(value) && isRecord(value[0]) && 'layout' in value[0];
    if (parentKey !== 'data' || !isAtomic || key === 'cards' || key === 'tokens') return UNUSED.has(key);
    return this.#add(() => fromMtgjson({ cards: value }), 'a card');
  }

  #add(read: () => readonly Entry[], what: string): true {
    try {
      for (const entry of read()) this.#collection.add(entry);
    } catch (error) {
      if (error instanceof NotACard) throw this.fault(`Entry ${this.#entries + 1} is not ${what}: ${error.message}.`);
      throw error;
    }
    this.#entries++;
    this.#held = 0;
    return true;
  }
}
