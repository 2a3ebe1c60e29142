import type { Catalog } from '../../catalog/catalog.ts';
import { type Game, Journal, type SavedGame, type Surroundings } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import type { ChatLine } from '../../protocol/wire/messages.ts';
import { mapPaced } from '../builder/paced.ts';
import { packPins, unpackPins } from '../cards/pins.ts';
import type { Change, StoredTable } from '../store/store.ts';
import { CHAT_LINE } from './chat.ts';
import type { Draft, Original } from './draft.ts';
import { Logbook } from './logbook.ts';
import { type Moment, momentAfter, type Page } from './move.ts';
import { isHurried, type Next, NOBODY, nextAt } from './next.ts';
import type { TableRecord } from './record.ts';
import { packMove, unpackMove } from './stored-move.ts';

export const CHAT_LINES = 200;

/** A draft that is ready to be stored. */
export interface Prepared {
  readonly change: Omit<Change, 'record' | 'replay' | 'driver'>;
  /** To be called once it has been. Otherwise the table must be dropped, since its journal has moved on. */
  accept(): void;
}

function isUndoPoint({ options, seats }: TableRecord, seq: number): boolean {
  return options.undo && seats.some(({ undoPoint }) => undoPoint?.seq === seq);
}

function savesOf(moment: Moment | null, before: Moment | null, journal: Journal): SavedGame[] {
  if (moment === null || moment === before) return [];
  const { game, settled } = moment;
  const isPassedThrough = settled !== null && settled !== game && settled !== before?.settled;
  return [...(isPassedThrough ? [settled] : []), game].map((each) => each.save(journal));
}

/** What the database holds of one table, in memory. */
export class Table implements Original {
  record: TableRecord;
  moment: Moment | null = null;
  opening: Game | null = null;
  readonly undoPoints = new Map<number, Moment>();
  /** A new game has a new one. */
  log = new Logbook();
  /** What is stored of the current game. */
  size = { bytes: 0, events: 0 };
  chat: ChatLine[] = [];
  readonly pins = new Map<string, CardDefinition>();
  readonly requests = new Set<string>();
  #changes = 0;
  #journal = new Journal();
  #next: Next | null = NOBODY;

  constructor(record: TableRecord) {
    this.record = record;
  }

  /** How many changes it has had. */
  get changes(): number {
    return this.#changes;
  }

  /** Takes in the changes that were stored after its own last. Until it resolves, the table is not to be read. */
  async catchUp(stored: StoredTable, record: TableRecord, surroundings: Surroundings, catalog: Catalog): Promise<void> {
    for (const bytes of stored.cards) for (const [name, card] of unpackPins(bytes, catalog)) this.pins.set(name, card);
    if (record.game !== this.record.game) this.#clearGame();
    await mapPaced(stored.moves, (bytes) => {
      const move = unpackMove(bytes);
      this.#keepUndoPoints(record);
      this.moment = momentAfter(this.moment, move, this.#journal, surroundings);
      this.opening ??= this.moment?.game ?? null;
      this.#addPage(move.page, bytes);
    });
    this.chat = [...this.chat, ...stored.chat.map((line) => CHAT_LINE.parse(line))].slice(-CHAT_LINES);
    for (const request of stored.requests) this.requests.add(request);
    this.record = record;
    this.#changes = stored.seq;
    this.#next = null;
  }

  /** The server's own cards as this table has known them, which is what tells a real card from a custom one. */
  listedIn(catalog: Catalog): CardLookup {
    return (name) => this.pins.get(name) ?? catalog.find(name);
  }

  get next(): Next {
    this.#next ??= nextAt(this.record, this.moment?.game ?? null);
    return this.#next;
  }

  prepare(draft: Draft, request: string | null): Prepared {
    const { record, moment, cause, records, gap, isNewGame, pins } = draft;
    const next = nextAt(record, moment?.game ?? null);
    if (next.by === 'person' || record.status !== 'playing') draft.catchUp();
    const journal = isNewGame ? new Journal() : this.#journal;
    const page = draft.isMove ? { seq: record.seq, cause, records, gap, outcome: moment?.game.outcome ?? null } : null;
    const line = draft.chat && { index: (this.chat.at(-1)?.index ?? -1) + 1, ...draft.chat };
    const move =
      page &&
      packMove({
        isHurried: isHurried(record, next),
        saves: savesOf(moment, isNewGame ? null : this.moment, journal),
        page,
      });
    const change = {
      table: record.id,
      seq: this.#changes + 1,
      game: record.game,
      isListed: record.options.access === 'open' && record.status !== 'finished' && record.status !== 'closed',
      isRestless: next.by === 'person' ? record.options.clockMinutes !== null : next.by !== 'nobody',
      request,
      move,
      cards: pins.size === 0 ? null : packPins(pins),
      chat: line && CHAT_LINE.make(line),
    };
    const accept = (): void => {
      if (isNewGame) {
        this.#clearGame();
        this.opening = moment?.game ?? null;
      }
      this.#keepUndoPoints(record);
      if (page !== null && move !== null) this.#addPage(page, move);
      if (line !== null) this.chat = [...this.chat, line].slice(-CHAT_LINES);
      for (const [name, card] of pins) this.pins.set(name, card);
      if (request !== null) this.requests.add(request);
      this.record = record;
      this.moment = moment;
      this.#changes = change.seq;
      this.#journal = journal;
      this.#next = next;
    };
    return { change, accept };
  }

  #clearGame(): void {
    this.moment = null;
    this.opening = null;
    this.undoPoints.clear();
    this.log = new Logbook();
    this.size = { bytes: 0, events: 0 };
  }

  /** Before a move is added. `record` is the table as it will be. */
  #keepUndoPoints(record: TableRecord): void {
    const { lastSeq } = this.log;
    if (this.moment !== null && lastSeq !== null) this.undoPoints.set(lastSeq, this.moment);
    for (const seq of this.undoPoints.keys()) if (!isUndoPoint(record, seq)) this.undoPoints.delete(seq);
  }

  #addPage(page: Page, move: Uint8Array | string): void {
    this.log.add(page);
    this.size.bytes += Buffer.byteLength(move);
    this.size.events += page.records.length;
  }
}
